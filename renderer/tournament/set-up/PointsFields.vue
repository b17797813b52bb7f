<script setup lang="ts">
import { computed } from 'vue';
import { THIRDS_PER_POINT } from '#engine/thirds';
import type { StandingsRules } from '#engine/tournament/standings-rules';
import { isInThirds, type Measure } from '#engine/vocabulary';
import { t } from '@/app/words';
import CheckField from '@/ui/CheckField.vue';
import NumberField from '@/ui/NumberField.vue';

const { measure } = defineProps<{ measure: Measure }>();
const rules = defineModel<StandingsRules>({ required: true });

const OUTCOMES = ['win', 'draw', 'loss'] as const;

/** Scores are stored in their own unit, and typed here in points. */
const unit = computed(() => (isInThirds(measure) ? THIRDS_PER_POINT : 1));

function change(changes: Partial<StandingsRules>): void {
  rules.value = { ...rules.value, ...changes };
}

function changeUnplayed(side: 'for' | 'against', points: number | null): void {
  const score = Math.round((points ?? 0) * unit.value);
  change({ unplayedScore: { for: 0, against: 0, ...rules.value.unplayedScore, [side]: score } });
}
</script>

<template>
  <fieldset>
    <legend>{{ t('ranking.criteria.points') }}</legend>
    <div v-if="rules.placePoints" class="row top">
      <NumberField
        v-for="(points, index) in rules.placePoints"
        :key="index"
        :name="`standingsRules.placePoints.${index}`"
        :min="0"
        :label="t('tournament.points.place', { place: index + 1 })"
        :model-value="points"
        @update:model-value="change({ placePoints: rules.placePoints?.with(index, $event ?? 0) })"
      />
    </div>
    <div v-else class="row top">
      <NumberField
        v-for="outcome in OUTCOMES"
        :key="outcome"
        :name="`standingsRules.points.${outcome}`"
        :min="0"
        :label="t(`tournament.points.${outcome}`)"
        :model-value="rules.points[outcome]"
        @update:model-value="change({ points: { ...rules.points, [outcome]: $event ?? 0 } })"
      />
    </div>
    <CheckField
      :label="t('tournament.points.unplayed')"
      :model-value="rules.unplayedScore !== null"
      @update:model-value="change({ unplayedScore: $event ? { for: 0, against: 0 } : null })"
    />
    <div v-if="rules.unplayedScore" class="row top">
      <NumberField
        v-for="side in ['for', 'against'] as const"
        :key="side"
        :name="`standingsRules.unplayedScore.${side}`"
        :min="0"
        :label="t(`tournament.points.${side}`)"
        :model-value="rules.unplayedScore[side] / unit"
        @update:model-value="changeUnplayed(side, $event)"
      />
    </div>
  </fieldset>
</template>

<style scoped>
legend {
  font: 600 var(--text-lg) var(--font-heading);
}
</style>
