<!-- A season's table for the notice board, with as many of the latest nights as fit. -->
<script setup lang="ts">
import { liveQuery } from '@/app/live-query';
import { formats, t } from '@/app/words';
import {
  cellsOf,
  describePoints,
  describeSeason,
  rowHeading,
  weightMark,
} from '@/standings/season/wording';
import PaperHeading from './PaperHeading.vue';
import PaperRows from './PaperRows.vue';
import PrintPreview from './PrintPreview.vue';

const { seasonId } = defineProps<{ seasonId: number }>();
const { data: season } = liveQuery('seasons.table', () => ({ seasonId }));

const NIGHTS = 10;
</script>

<template>
  <PrintPreview :title="season?.name ?? ''">
    <template v-if="season">
      <PaperHeading :title="season.name" :subject="describeSeason(season)" />
      <table>
        <thead>
          <tr>
            <th class="figure">#</th>
            <th>{{ rowHeading(season) }}</th>
            <th class="figure">{{ t('seasons.points') }}</th>
            <th v-for="(night, index) in season.nights.slice(-NIGHTS)" :key="index" class="night">
              {{ weightMark(night.weight) }}
              {{
                night.date
                  ? formats().date(night.date, 'short')
                  : season.asWritten
                    ? night.name
                    : ''
              }}
            </th>
          </tr>
        </thead>
        <PaperRows v-slot="{ item: row }" :items="season.rows">
          <tr>
            <td class="figure">{{ row.rank }}</td>
            <th scope="row">{{ row.name }}</th>
            <td class="figure large">{{ formats().number(row.points) }}</td>
            <td
              v-for="(cell, night) in cellsOf(season, row).slice(-NIGHTS)"
              :key="night"
              class="night"
            >
              <component :is="cell.dropped ? 's' : 'span'" v-if="cell">
                {{ formats().number(cell.points) }}
              </component>
            </td>
          </tr>
        </PaperRows>
      </table>
      <p class="footnote">
        {{ describePoints(season) }}
        <template v-if="season.nights.length > NIGHTS">
          {{ t('seasons.key.latest', { shown: NIGHTS, all: season.nights.length }) }}
        </template>
      </p>
    </template>
  </PrintPreview>
</template>

<style scoped>
:is(th, td) {
  padding: 0.9mm 2mm;
}

table .night {
  width: 11mm;
  padding-inline: 0.5mm;
  font-size: 10pt;
  text-align: center;
}
</style>
