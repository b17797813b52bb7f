<script setup lang="ts">
import { computed } from 'vue';
import { SCORINGS, type Scoring } from '#engine/vocabulary';
import { t } from '@/app/words';
import ChoiceField from '@/ui/ChoiceField.vue';

const scoring = defineModel<Scoring>({ required: true });

const options = computed(() =>
  SCORINGS.map((value) => ({
    value,
    label: t(`club.scorings.${value}.name`),
    hint: t(`club.scorings.${value}.hint`),
  })),
);
</script>

<template>
  <ChoiceField v-model="scoring" name="scoring" :label="t('club.scoring')" :options />
</template>
