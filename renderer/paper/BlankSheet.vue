<script setup lang="ts">
import { computed } from 'vue';
import type { TermsOnPaper } from '#engine/sheet/terms';
import { say, t } from '@/app/words';

const { terms } = defineProps<{ terms: TermsOnPaper }>();

const FEWEST_ROWS = 18;
const TALLIED_GAMES = 3;
/** What is left of a page under a heading of three lines. */
const ROOM_MM = 186;

const layout = computed(() => terms.blankSheet);
const rows = computed(() => Math.max(FEWEST_ROWS, ...terms.games.map((game) => game.rows ?? 0)));
</script>

<template>
  <table v-if="'ofDeal' in layout" class="ruled deals">
    <thead>
      <tr>
        <th :colspan="1 + layout.ofDeal.length">{{ t('paper.names') }}</th>
        <td
          v-for="side in layout.sides"
          :key="side"
          class="names side"
          :colspan="layout.ofSide.length"
        />
      </tr>
      <tr>
        <th class="centred">{{ t('paper.deal') }}</th>
        <th v-for="column in layout.ofDeal" :key="column.key" class="centred">
          {{ say(column) }}
        </th>
        <template v-for="side in layout.sides" :key="side">
          <th
            v-for="(column, index) in layout.ofSide"
            :key="column.key"
            class="centred"
            :class="{ side: index === 0 }"
          >
            {{ say(column) }}
          </th>
        </template>
      </tr>
    </thead>
    <tbody>
      <tr v-for="deal in rows" :key="deal" :style="{ height: `${ROOM_MM / rows}mm` }">
        <td class="centred">{{ deal }}</td>
        <td v-for="column in layout.ofDeal" :key="column.key" />
        <template v-for="side in layout.sides" :key="side">
          <td
            v-for="(column, index) in layout.ofSide"
            :key="column.key"
            :class="{ side: index === 0 }"
          />
        </template>
      </tr>
    </tbody>
  </table>

  <div v-else class="tallies">
    <table v-for="game in TALLIED_GAMES" :key="game" class="ruled">
      <thead>
        <tr>
          <th class="figure">{{ t('paper.game', { game }) }}</th>
          <td v-for="side in layout.sides" :key="side" class="side" />
        </tr>
      </thead>
      <tbody>
        <tr v-for="half in layout.tallies" :key="half.key">
          <th class="figure">{{ say(half) }}</th>
          <td v-for="side in layout.sides" :key="side" class="side" />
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

.deals tbody td {
  padding-block: 0;
  font-size: 9.5pt;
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
  height: 27mm;
}
</style>
