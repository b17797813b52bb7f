<!--
  Everyone against everyone, cut into strips of columns that fit the page. Where most have not met,
  as in a large Swiss, the columns are the rounds instead.
-->
<script setup lang="ts">
import { computed } from 'vue';
import type { CrossTable, Meeting } from '#club/tournaments/views/results';
import { betweenScores } from '#engine/text';
import { liveQuery } from '@/app/live-query';
import { say, t } from '@/app/words';
import { formatScore } from '@/score/wording';
import { formatLead, shortHeading } from '@/tournament/standings/columns';

const { tournamentId } = defineProps<{ tournamentId: number }>();
const { data: view } = liveQuery('tournaments.crossTable', () => ({ tournamentId }));

const MOST_COLUMNS = 10;

type Row = CrossTable['rows'][number];

interface Column {
  readonly label: string;
  /** The line whose own column this is. */
  readonly own?: number;
  readonly entries: (row: Row) => { meeting: Meeting; opponents?: string }[];
}

function byOpponent({ rows }: CrossTable): Column[] {
  return rows.map((_, line) => ({
    label: String(line + 1),
    own: line,
    entries: (row) => (row.cells[line] ?? []).map((meeting) => ({ meeting })),
  }));
}

function byRound({ rows }: CrossTable): Column[] {
  const rounds = new Set(rows.flatMap((row) => row.cells.flat().map(({ round }) => round)));
  return [...rounds]
    .sort((a, b) => a - b)
    .map((number) => ({
      label: t('tournament.roundNumber', { number }),
      entries(row) {
        const inRound = (meeting: Meeting): boolean => meeting.round === number;
        const meeting = row.cells.flat().find(inRound);
        const lines = row.cells.flatMap((cell, line) => (cell.some(inRound) ? [line + 1] : []));
        return meeting ? [{ meeting, opponents: lines.join(', ') }] : [];
      },
    }));
}

const strips = computed(() =>
  (view.value?.tables ?? []).flatMap((table) => {
    const [opponents, rounds] = [byOpponent(table), byRound(table)];
    const isSparse = opponents.length > Math.max(MOST_COLUMNS, 2 * rounds.length);
    const columns = isSparse ? rounds : opponents;
    const count = Math.ceil(columns.length / MOST_COLUMNS);
    const width = Math.ceil(columns.length / count);
    return Array.from({ length: count }, (_, strip) => ({
      ...table,
      isSparse,
      columns: columns.slice(strip * width, (strip + 1) * width),
    }));
  }),
);

function scoresOf({ scores }: Meeting): string[] {
  const measure = view.value?.tournament.measure;
  return measure && scores ? scores.map((score) => formatScore(score, measure)) : [];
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
          <th v-for="{ label } in strip.columns" :key="label" class="cell">{{ label }}</th>
          <th class="figure">{{ view && shortHeading(view.rankBy) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, line) in strip.rows" :key="row.entrant.id">
          <td class="figure">{{ line + 1 }}</td>
          <th scope="row">{{ row.entrant.name }}</th>
          <td v-for="column in strip.columns" :key="column.label" class="cell">
            <template v-if="column.own === line">×</template>
            <div v-for="{ meeting, opponents } in column.entries(row)" :key="meeting.matchId">
              <strong v-if="meeting.outcome">{{ t(`paper.marks.${meeting.outcome}`) }}</strong>
              {{ opponents }}
              <span class="scores">
                <template v-for="(score, at) in scoresOf(meeting)" :key="at">
                  <span>{{ score }}{{ at ? '' : betweenScores(scoresOf(meeting)) }}</span
                  ><wbr />
                </template>
              </span>
            </div>
          </td>
          <th class="figure">{{ view && formatLead(row.lead, view) }}</th>
        </tr>
      </tbody>
    </table>
  </section>
  <p class="footnote">
    {{ t(strips.some((strip) => strip.isSparse) ? 'paper.byRoundKey' : 'paper.crossKey') }}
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
