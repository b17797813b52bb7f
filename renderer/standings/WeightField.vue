<!-- Whether a tournament counts in a season, and for how much. A choice is stored at once. -->
<script setup lang="ts">
import { computed } from 'vue';
import { FULL_WEIGHT } from '#engine/league/vocabulary';
import { send } from '@/app/send';
import { formats, t } from '@/app/words';
import SelectField from '@/ui/SelectField.vue';

const { seasonId, tournamentId, weight } = defineProps<{
  label: string;
  hideLabel?: boolean;
  seasonId: number;
  tournamentId: number;
  weight: number;
}>();

const USUAL_WEIGHTS = [0, 25, 50, 75, 100, 125, 150, 200, 250, 300, 400, 500];

const options = computed(() =>
  [...new Set([...USUAL_WEIGHTS, weight])].map((value) => ({ value, label: wordsFor(value) })),
);

function wordsFor(value: number): string {
  if (value === 0) return t('seasons.weights.none');
  if (value === FULL_WEIGHT) return t('seasons.weights.full');
  return t('seasons.weights.times', { times: formats().number(value / FULL_WEIGHT) });
}
</script>

<template>
  <SelectField
    :label
    :hide-label
    :options
    :model-value="weight"
    @update:model-value="send('seasons.setWeight', { seasonId, tournamentId, weight: $event })"
  />
</template>
