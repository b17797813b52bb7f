<!-- Table points and tie-breaks, which a file of results does not hold. -->
<script setup lang="ts">
import { computed } from 'vue';
import { IMPORTED_RANKING } from '#engine/exchange/vocabulary';
import { t } from '@/app/words';
import TiebreakList from '@/tournament/set-up/TiebreakList.vue';
import NumberField from '@/ui/NumberField.vue';
import { useImport } from './store';

const importing = useImport();

const RESULTS = ['win', 'draw', 'loss'] as const;

const points = computed(() => importing.choices.points ?? IMPORTED_RANKING.points);
const tiebreaks = computed(() => importing.choices.tiebreaks ?? IMPORTED_RANKING.tiebreaks);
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
    </div>
    <TiebreakList
      class="tiebreaks"
      :model-value="tiebreaks"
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
