<script setup lang="ts">
import { useId } from 'vue';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import FormField from '@/ui/FormField.vue';

const homeClub = defineModel<string>({ required: true });
const { data: known } = liveQuery('entrants.homeClubs');
const listId = useId();
</script>

<template>
  <FormField v-slot="{ control }" name="homeClub" :label="t('entrants.details.homeClub')">
    <input v-model="homeClub" v-bind="control" class="input" :list="listId" autocomplete="off" />
    <datalist :id="listId">
      <option v-for="name in known" :key="name" :value="name" />
    </datalist>
  </FormField>
</template>
