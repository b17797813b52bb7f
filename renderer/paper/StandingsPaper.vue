<script setup lang="ts">
import { computed } from 'vue';
import type { StandingsLine, StandingsView } from '#club/tournaments/views/standings';
import { liveQuery } from '@/app/live-query';
import { dotted, formats, say, t } from '@/app/words';
import { formatScore } from '@/score/wording';
import { countColumns, strengthColumns } from '@/tournament/standings/columns';
import { groupName } from '@/tournament/wording';

const { tournamentId } = defineProps<{ tournamentId: number }>();
const { data: view } = liveQuery('tournaments.standings', () => ({ tournamentId }));

interface Column {
  readonly label: string;
  readonly of: (row: StandingsLine) => string | number;
  readonly strong: boolean;
}

const tables = computed(() => {
  const standings = view.value;
  if (!standings) return [];
  const { rows, byBracket } = standings;
  const parts = standings.tables.map(({ group, format, rows }) => ({
    title: group === null ? t(`formats.kinds.${format.kind}`) : groupName(group),
    rows,
    byBracket: false,
  }));
  const overall = byBracket || parts.length === 0 ? [{ title: '', rows, byBracket }] : [];
  return [...overall, ...parts].map((table) => ({
    ...table,
    columns: columnsOf(standings, table.rows, table.byBracket),
  }));
});

function columnsOf(
  standings: StandingsView,
  rows: readonly StandingsLine[],
  byBracket: boolean,
): Column[] {
  const { number } = formats();
  const score = (value: number): string => formatScore(value, standings.tournament.measure);
  const column = (name: KeyUnder<'paper.columns'>, of: Column['of']): Column => ({
    label: t(`paper.columns.${name}`),
    of,
    strong: name === 'points',
  });
  const strengths = byBracket ? [] : strengthColumns(standings);
  return [
    ...(byBracket ? [] : [column('points', (row) => number(row.points))]),
    ...countColumns(standings, rows).map((name) => column(name, (row) => row[name])),
    ...strengths.map((name) => column(name, (row) => number(row.tiebreaks[name] ?? 0))),
    column('for', (row) => score(row.for)),
    column('against', (row) => score(row.against)),
    column('difference', (row) => score(row.for - row.against)),
  ];
}

/** Points speak for themselves; anything else that decided a place is spelt out. */
function notesOn(row: StandingsLine, byBracket: boolean): string {
  return dotted([
    row.withdrawn && t('paper.withdrawn'),
    row.qualifies && t('paper.qualifies'),
    row.penalty > 0 && t('paper.penalty', { points: row.penalty }),
    row.reason && (byBracket || row.decidedBy) && say(row.reason),
    row.remark && say(row.remark),
  ]);
}
</script>

<template>
  <section
    v-for="{ title, rows, columns, byBracket } in tables"
    :key="title"
    :class="{ together: rows.length <= 12 }"
  >
    <h3 v-if="title">{{ title }}</h3>
    <table>
      <thead>
        <tr>
          <th class="figure">#</th>
          <th>{{ t('paper.name') }}</th>
          <th v-for="{ label } in columns" :key="label" class="figure">{{ label }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="row.entrant">
          <td class="figure">{{ row.rank }}</td>
          <th scope="row">
            {{ row.name }}
            <small>{{ notesOn(row, byBracket) }}</small>
          </th>
          <td
            v-for="column in columns"
            :key="column.label"
            class="figure"
            :class="{ large: column.strong }"
          >
            {{ column.of(row) }}
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
:is(th, td) {
  padding: 0.9mm 2.2mm;
}
</style>
