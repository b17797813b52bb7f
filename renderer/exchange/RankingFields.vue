<!-- Table points and tie-breaks, which a file of results does not hold. -->
<script setup lang="ts">
import { computed } from 'vue';
import { IMPORTED_RANKING } from '#engine/exchange/vocabulary';
import { TIEBREAKS, type Tiebreak } from '#engine/tournament/vocabulary';
import { t } from '@/app/words';
import NumberField from '@/ui/NumberField.vue';
import SelectField from '@/ui/SelectField.vue';
import { useImport } from './store';

const importing = useImport();

const RESULTS = ['win', 'draw', 'loss'] as const;

const points = computed(() => importing.choices.points ?? IMPORTED_RANKING.points);
const tiebreaks = computed(() => importing.choices.tiebreaks ?? IMPORTED_RANKING.tiebreaks);
const slots = computed(() => [...tiebreaks.value, null].slice(0, TIEBREAKS.length));
const options = computed(() => [
  { value: null, label: '—' },
  ...TIEBREAKS.map((value) => ({ value, label: t(`formats.tiebreaks.${value}`) })),
]);

function setTiebreak(index: number, name: Tiebreak | null): void {
  const chosen = slots.value.with(index, name).filter((each) => each !== null);
  importing.choose({ tiebreaks: [...new Set(chosen)] });
}
</script>

<template>
  <details>
    <summary>
      {{ t('exchange.import.ranking') }}: {{ RESULTS.map((result) => points[result]).join('–') }};
      {{ tiebreaks.map((name) => t(`formats.tiebreaks.${name}`)).join(', ') }}
    </summary>
    <div class="row">
      <NumberField
        v-for="result in RESULTS"
        :key="result"
        :label="t(`exchange.import.points.${result}`)"
        :min="0"
        :model-value="points[result]"
        @update:model-value="
          $event === null || importing.choose({ points: { ...points, [result]: $event } })
        "
      />
      <SelectField
        v-for="(name, index) in slots"
        :key="index"
        :label="t('exchange.import.tiebreak', { number: index + 1 })"
        :options
        :model-value="name"
        @update:model-value="setTiebreak(index, $event)"
      />
    </div>
  </details>
</template>
