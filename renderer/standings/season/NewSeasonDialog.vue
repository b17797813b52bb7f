<script setup lang="ts">
import { computed } from 'vue';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import SeasonDialog from './SeasonDialog.vue';

const emit = defineEmits<{ close: [] }>();
const { data: proposal } = liveQuery('seasons.proposal');

const settings = computed(() => {
  if (!proposal.value) return undefined;
  const { firstDate, lastDate } = proposal.value;
  // One that starts on 31 December, when the last was closed, is the next year's.
  const dates = firstDate.endsWith('-12-31') ? [lastDate] : [firstDate, lastDate];
  const years = [...new Set(dates.map((date) => date.slice(0, 4)))].join('–');
  return { ...proposal.value, name: t('seasons.proposedName', { years }) };
});
</script>

<template>
  <SeasonDialog v-if="settings" :settings @close="emit('close')" />
</template>
