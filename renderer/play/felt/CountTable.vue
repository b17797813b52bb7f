<script setup lang="ts">
import { computed } from 'vue';
import type { Totals } from '#engine/game/totals';
import type { SideCount } from '#engine/games/tresette/scene';
import { formatThirds } from '#engine/thirds';
import { t } from '@/app/words';
import { formatCredit, scoringOf } from '@/score/wording';
import { useCompany } from '../company';

const { sides } = defineProps<{ sides: readonly SideCount[]; credit: Totals }>();
const company = useCompany();

const ITEMS = ['aces', 'figures', 'tricks'] as const;

// A game with no choice of scorings counts its cards the classic way.
const scoring = computed(() => scoringOf(company.rules) ?? 'classic');
const hasDeclarations = computed(() => sides.some((side) => side.declared > 0));
</script>

<template>
  <table class="ledger" :class="{ crowded: sides.length > 3 }">
    <thead>
      <tr>
        <td />
        <th v-for="(_, side) in sides" :key="side" scope="col" class="number">
          <div class="one-line" :style="{ maxWidth: `${48 / sides.length}cqw` }">
            {{ company.sideName(side) }}
          </div>
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="item in ITEMS" :key="item">
        <th scope="row">{{ t(`play.count.${scoring}.${item}`) }}</th>
        <td v-for="(count, side) in sides" :key="side" class="number">
          <span v-if="count[item].count > 0" class="muted">{{ count[item].count }} →</span>
          {{ formatThirds(count[item].thirds) }}
        </td>
      </tr>
      <tr class="sum">
        <th scope="row">{{ t('play.count.taken') }}</th>
        <td v-for="({ taken }, side) in sides" :key="side" class="number">
          <span class="muted">{{ t('play.thirds', { count: taken }) }} =</span>
          {{ formatThirds(taken) }}
        </td>
      </tr>
      <tr v-if="hasDeclarations">
        <th scope="row">{{ t('play.count.declarations') }}</th>
        <td v-for="({ declared }, side) in sides" :key="side" class="number">
          {{ formatThirds(declared) }}
        </td>
      </tr>
      <tr class="credit">
        <th scope="row">{{ t('play.count.credit') }}</th>
        <td v-for="(amount, side) in credit" :key="side" class="number">
          {{ formatCredit(amount, company.measure) }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
th,
td {
  height: 1.55em;
  padding: 0 var(--space-2);
  white-space: nowrap;
}

tbody th {
  font-weight: 400;
}

thead td {
  border-bottom: 2px solid var(--ink);
}

thead div {
  margin-left: auto;
}

.sum > * {
  border-top: 2px solid var(--rule-strong);
}

.credit > * {
  border-bottom: 0;
  font-size: var(--text-lg);
  font-weight: 700;
}

.crowded {
  font-size: var(--text-sm);
}

@container felt (width < 980px) {
  table {
    font-size: var(--text-sm);
  }

  th,
  td {
    height: auto;
    line-height: 1.25;
  }

  .crowded .sum .muted {
    display: none;
  }
}
</style>
