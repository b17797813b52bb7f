<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue';
import { ref } from 'vue';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppDialog from '@/ui/AppDialog.vue';
import TableChoices from './TableChoices.vue';

const isOpen = ref(false);
</script>

<template>
  <AppButton :icon="SlidersHorizontal" @click="isOpen = true">
    {{ t('play.choices.title') }}
  </AppButton>
  <AppDialog v-if="isOpen" :title="t('play.choices.title')" @close="isOpen = false">
    <TableChoices />
    <template #buttons>
      <AppButton variant="primary" @click="isOpen = false">{{ t('play.choices.done') }}</AppButton>
    </template>
  </AppDialog>
</template>
