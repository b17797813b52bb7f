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
  const years = [...new Set([firstDate, lastDate].map((date) => date.slice(0, 4)))].join('–');
  return { ...proposal.value, name: t('seasons.proposedName', { years }) };
});
</script>

<template>
  <SeasonDialog v-if="settings" :settings @close="emit('close')" />
</template>
