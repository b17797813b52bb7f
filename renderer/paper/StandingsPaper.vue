<script setup lang="ts">
import { computed } from 'vue';
import type { StandingsLine } from '#club/tournaments/views/standings';
import { liveQuery } from '@/app/live-query';
import { dotted, formats, say, t } from '@/app/words';
import { formatScore } from '@/sheet/wording';
import { groupName } from '@/tournament/wording';

const { tournamentId } = defineProps<{ tournamentId: number }>();
const { data: view } = liveQuery('tournaments.standings', () => ({ tournamentId }));

interface Column {
  readonly label: string;
  readonly of: (row: StandingsLine) => string | number;
  readonly strong?: boolean;
}

const tables = computed(() => {
  if (!view.value) return [];
  const { rows, tables, byBracket } = view.value;
  const parts = tables.map(({ group, format, rows }) => ({
    title: group === null ? t(`formats.kinds.${format.kind}`) : groupName(group),
    rows,
    byBracket: false,
  }));
  return byBracket || parts.length === 0 ? [{ title: '', rows, byBracket }, ...parts] : parts;
});

function columnsOf(rows: readonly StandingsLine[], byBracket: boolean): Column[] {
  const score = (value: number): string =>
    view.value ? formatScore(value, view.value.tournament.measure) : '';
  const count = (name: 'played' | 'toPlay' | 'won' | 'drawn' | 'lost'): Column => ({
    label: t(`paper.columns.${name}`),
    of: (row) => row[name],
  });
  const strengths = (['buchholz', 'sonneborn-berger'] as const)
    .filter((name) => !byBracket && view.value?.tiebreaks.includes(name))
    .map((name) => ({
      label: t(`paper.columns.${name}`),
      of: (row: StandingsLine) => formats().number(row.tiebreaks[name] ?? 0),
    }));
  const columns: (Column | false)[] = [
    !byBracket && {
      label: t('paper.columns.points'),
      of: (row) => formats().number(row.points),
      strong: true,
    },
    count('played'),
    view.value?.tournament.kind === 'league' && count('toPlay'),
    count('won'),
    rows.some((row) => row.drawn > 0) && count('drawn'),
    count('lost'),
    ...strengths,
    { label: t('paper.columns.for'), of: (row) => score(row.for) },
    { label: t('paper.columns.against'), of: (row) => score(row.against) },
    { label: t('paper.columns.difference'), of: (row) => score(row.for - row.against) },
  ];
  return columns.filter((column) => column !== false);
}

/** Points speak for themselves; anything else that decided a place is spelt out. */
function notesOn(row: StandingsLine, byBracket: boolean): string {
  return dotted([
    row.withdrawn && t('paper.withdrawn'),
    row.qualifies && t('paper.qualifies'),
    row.penalty > 0 && t('paper.penalty', { points: row.penalty }),
    row.reason && (byBracket || row.decidedBy) && say(row.reason),
  ]);
}

const shown = computed(() =>
  tables.value.map((table) => ({ ...table, columns: columnsOf(table.rows, table.byBracket) })),
);
</script>

<template>
  <section
    v-for="{ title, rows, columns, byBracket } in shown"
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
