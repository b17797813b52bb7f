<!--
  Everyone against everyone, cut into strips of columns that fit the page. Where most have not met,
  as in a large Swiss, the columns are the rounds instead.
-->
<script setup lang="ts">
import { computed } from 'vue';
import type { Meeting } from '#club/tournaments/views/cross-table';
import { betweenScores } from '#engine/text';
import { formatScore } from '#engine/vocabulary';
import { liveQuery } from '@/app/live-query';
import { say, t } from '@/app/words';
import { formatLead, shortHeading } from '@/tournament/standings/columns';
import { crossColumns, lineNumbers } from '@/tournament/standings/cross-columns';
import PaperRows from './PaperRows.vue';

const { tournamentId } = defineProps<{ tournamentId: number }>();
const { data: view } = liveQuery('tournaments.meetings', () => ({ tournamentId }));

const MOST_COLUMNS = 10;

const strips = computed(() =>
  (view.value?.tables ?? []).flatMap((table) => {
    const { byRound, labels, cellsOf, byeIn } = crossColumns(table, MOST_COLUMNS);
    const rows = table.rows.map((row) => ({ ...row, cells: cellsOf(row) }));
    const width = Math.ceil(labels.length / Math.ceil(labels.length / MOST_COLUMNS));
    const strips = Map.groupBy(labels.entries(), ([column]) => Math.floor(column / width));
    return [...strips.values()].map((columns) => ({
      title: table.title,
      byRound,
      byeIn,
      rows,
      columns,
    }));
  }),
);

/** The first with its dash, so that a line may break between them. */
function scoresOf({ scores }: Meeting): string[] {
  const measure = view.value?.tournament.measure;
  const written = measure && scores ? scores.map((score) => formatScore(score, measure)) : [];
  return written.map((score, at) => (at === 0 ? score + betweenScores(written) : score));
}
</script>

<template>
  <section
    v-for="(strip, index) in strips"
    :key="index"
    :class="{ together: strip.rows.length <= 2 * MOST_COLUMNS }"
  >
    <h3 v-if="strip.title">{{ say(strip.title) }}</h3>
    <table class="ruled">
      <thead>
        <tr>
          <th class="figure">{{ t('paper.line') }}</th>
          <th>{{ t('paper.name') }}</th>
          <th v-for="[column, label] in strip.columns" :key="column" class="cell">{{ label }}</th>
          <th class="figure">{{ view && shortHeading(view.rankBy) }}</th>
        </tr>
      </thead>
      <PaperRows v-slot="{ item: row, index: line }" :items="strip.rows">
        <tr>
          <td class="figure">{{ line + 1 }}</td>
          <th scope="row">{{ row.entrant.name }}</th>
          <td v-for="[column] in strip.columns" :key="column" class="cell">
            <template v-if="!strip.byRound && column === line">×</template>
            <template v-else-if="row.cells[column]?.length === 0">{{
              strip.byeIn(row, column)
            }}</template>
            <div v-for="entry in row.cells[column]" :key="entry.meeting.matchId">
              <strong v-if="entry.meeting.outcome">{{
                t(`paper.marks.${entry.meeting.outcome}`)
              }}</strong>
              {{ strip.byRound ? lineNumbers(entry) : '' }}
              <span class="scores"
                >{{ scoresOf(entry.meeting)[0] }}<wbr />{{ scoresOf(entry.meeting)[1] }}</span
              >
            </div>
          </td>
          <th class="figure">{{ view && formatLead(row.lead, view) }}</th>
        </tr>
      </PaperRows>
    </table>
  </section>
  <p class="footnote">
    {{ t(strips.some((strip) => strip.byRound) ? 'paper.byRoundKey' : 'paper.crossKey') }}
  </p>
</template>

<style scoped>
section {
  margin-bottom: 5mm;
}

:is(th, td) {
  padding: 0.7mm 1.2mm;
  font-size: 9.5pt;
}

tbody tr {
  height: 9mm;
}

tbody th[scope] {
  width: 48mm;
}

.cell {
  padding-inline: 0.3mm;
  text-align: center;
  overflow-wrap: normal;
}

.scores {
  display: block;
  min-width: 10mm;
  font-size: 8.5pt;
}
</style>
