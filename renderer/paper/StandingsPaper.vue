<script setup lang="ts">
import { computed } from 'vue';
import type { StandingsLine } from '#club/tournaments/views/standings';
import { liveQuery } from '@/app/live-query';
import { dotted, say, t } from '@/app/words';
import { columnsOf, describeOrder, shortHeading } from '@/tournament/standings/columns';
import PaperRows from './PaperRows.vue';

const { tournamentId } = defineProps<{ tournamentId: number }>();
const { data: view } = liveQuery('tournaments.standings', () => ({ tournamentId }));

const tables = computed(() => {
  const standings = view.value;
  if (!standings) return [];
  const { rows, byBracket } = standings;
  const parts = standings.tables.map(({ title, rows }) => ({
    title: say(title),
    rows,
    byBracket: false,
  }));
  const overall = byBracket || parts.length === 0 ? [{ title: '', rows, byBracket }] : [];
  const categories = standings.categories.map(({ name, rows }) => ({
    title: name,
    rows,
    byBracket,
  }));
  return [...overall, ...parts, ...categories].map((table) => ({
    ...table,
    columns: columnsOf(standings, table.rows, !table.byBracket),
  }));
});

/** The first criterion speaks for itself; anything else that decided a place is spelt out. */
function notesOn(row: StandingsLine, byBracket: boolean): string {
  return dotted([
    row.homeClub,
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
          <th v-for="{ name } in columns" :key="name" class="figure">{{ shortHeading(name) }}</th>
        </tr>
      </thead>
      <PaperRows v-slot="{ item: row }" :items="rows">
        <tr>
          <td class="figure">{{ row.rank }}</td>
          <th scope="row">
            {{ row.name }}
            <small>{{ notesOn(row, byBracket) }}</small>
          </th>
          <td
            v-for="column in columns"
            :key="column.name"
            class="figure"
            :class="{ large: column.leads }"
          >
            {{ column.value(row) }}
          </td>
        </tr>
      </PaperRows>
    </table>
  </section>
  <p
    v-if="view && !view.isFinalOrder && tables.some(({ byBracket }) => !byBracket)"
    class="footnote"
  >
    {{ describeOrder(view) }}
  </p>
</template>

<style scoped>
:is(th, td) {
  padding: 0.9mm 2.2mm;
}
</style>
