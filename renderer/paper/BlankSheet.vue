<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@/app/words';
import type { SheetLayout } from './sheet-layouts';

const { layout } = defineProps<{ layout: SheetLayout }>();

const DEALS = 18;
const TRUCO_GAMES = 3;
const GRIDS = {
  tresette: { sides: 2, ofDeal: ['dealer'], ofSide: ['taken', 'declared', 'total'] },
  terziglio: { sides: 3, ofDeal: ['dealer'], ofSide: ['taken', 'declared', 'total'] },
  chiamata: { sides: 5, ofDeal: ['caller', 'partner', 'bid', 'taken'], ofSide: ['total'] },
} as const;

const grid = computed(() => (layout === 'truco' ? null : GRIDS[layout]));
</script>

<template>
  <table v-if="grid" class="ruled deals">
    <thead>
      <tr>
        <th :colspan="1 + grid.ofDeal.length">{{ t('paper.names') }}</th>
        <td
          v-for="side in grid.sides"
          :key="side"
          class="names side"
          :colspan="grid.ofSide.length"
        />
      </tr>
      <tr>
        <th class="centred">{{ t('paper.deal') }}</th>
        <th v-for="column in grid.ofDeal" :key="column" class="centred">
          {{ t(`paper.${column}`) }}
        </th>
        <template v-for="side in grid.sides" :key="side">
          <th
            v-for="(column, index) in grid.ofSide"
            :key="column"
            class="centred"
            :class="{ side: index === 0 }"
          >
            {{ t(`paper.${column}`) }}
          </th>
        </template>
      </tr>
    </thead>
    <tbody>
      <tr v-for="deal in DEALS" :key="deal">
        <td class="centred">{{ deal }}</td>
        <td v-for="column in grid.ofDeal" :key="column" />
        <template v-for="side in grid.sides" :key="side">
          <td v-for="(column, index) in grid.ofSide" :key="column" :class="{ side: index === 0 }" />
        </template>
      </tr>
    </tbody>
  </table>

  <div v-else class="tallies">
    <table v-for="game in TRUCO_GAMES" :key="game" class="ruled">
      <thead>
        <tr>
          <th class="figure">{{ t('paper.game', { game }) }}</th>
          <td v-for="side in 2" :key="side" class="side" />
        </tr>
      </thead>
      <tbody>
        <tr v-for="half in ['malas', 'buenas']" :key="half">
          <th class="figure">{{ t(`paper.${half}`) }}</th>
          <td v-for="side in 2" :key="side" class="side" />
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.deals {
  table-layout: fixed;
}

.deals thead th {
  padding-inline: 0.4mm;
  font-size: 8.5pt;
  text-align: center;
}

.deals tbody tr {
  height: 11mm;
}

.names {
  height: 20mm;
}

table.ruled tr > .side {
  border-left-width: 2pt;
}

.tallies table {
  margin-bottom: 5mm;
}

.tallies thead tr {
  height: 12mm;
}

.tallies tbody tr {
  height: 29mm;
}
</style>
