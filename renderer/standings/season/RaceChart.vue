<script setup lang="ts">
import { computed } from 'vue';
import type { SeasonView } from '#club/seasons/view';
import { formats, t } from '@/app/words';
import LineChart from '@/ui/LineChart.vue';

const { season } = defineProps<{ season: SeasonView }>();

const steps = computed(() => [
  '',
  ...season.nights.map(({ date }) => (date ? formats().date(date, 'short') : '')),
]);
const lines = computed(() =>
  season.race.map(({ name, totals }) => ({
    name: `${formats().number(totals.at(-1) ?? 0)} · ${name}`,
    values: [0, ...totals],
  })),
);
</script>

<template>
  <figure class="paper stack">
    <figcaption class="muted">{{ t('seasons.raceCaption') }}</figcaption>
    <LineChart :label="t('seasons.views.race')" :steps :lines :height="390" />
  </figure>
</template>
