<!-- Table points and tie-breaks, which a file of results does not hold. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { ImportPreview } from '#club/exchange/importing/import';
import { IMPORTED_RANKING } from '#engine/exchange/vocabulary';
import { criteriaOf, rankedBy } from '#engine/tournament/standings-rules';
import { t } from '@/app/words';
import TiebreakList from '@/tournament/set-up/TiebreakList.vue';
import NumberField from '@/ui/NumberField.vue';
import SelectField from '@/ui/SelectField.vue';
import { useImport } from './store';

const { preview } = defineProps<{ preview: ImportPreview }>();
const importing = useImport();

const RESULTS = ['win', 'draw', 'loss'] as const;

const usual = computed(() => preview.ranking ?? IMPORTED_RANKING);
const points = computed(() => importing.choices.points ?? usual.value.points);
const rankBy = computed(() => importing.choices.rankBy ?? preview.ranking?.rankBy ?? 'points');
const criteria = computed(() =>
  criteriaOf(rankedBy(rankBy.value, importing.choices.tiebreaks ?? usual.value.tiebreaks)),
);
const firstOptions = computed(() =>
  [...new Set(['points', 'scored', rankBy.value] as const)].map((value) => ({
    value,
    label: t(`ranking.criteria.${value}`),
  })),
);
</script>

<template>
  <details>
    <summary>
      {{ t('exchange.import.ranking') }}: {{ RESULTS.map((result) => points[result]).join('–') }};
      {{ criteria.map((name) => t(`ranking.criteria.${name}`)).join(', ') }}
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
        :label="t('exchange.import.rankBy')"
        :options="firstOptions"
        :model-value="rankBy"
        @update:model-value="importing.choose({ rankBy: $event })"
      />
      <NumberField
        :label="t('exchange.import.knockoutFrom')"
        :min="1"
        :model-value="importing.choices.knockoutFrom ?? null"
        @update:model-value="
          importing.choose({ knockoutFrom: Math.floor(Math.max(0, $event ?? 0)) || undefined })
        "
      />
    </div>
    <TiebreakList
      class="tiebreaks"
      :first="rankBy"
      :model-value="criteria.slice(1)"
      @update:model-value="importing.choose({ tiebreaks: [...$event] })"
    />
  </details>
</template>

<style scoped>
.tiebreaks {
  max-width: 48rem;
  margin-top: var(--space-3);
}
</style>
