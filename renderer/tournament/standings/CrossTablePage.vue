<script setup lang="ts">
import { computed } from 'vue';
import type { Overview } from '#club/tournaments/views/overview';
import type { Meeting } from '#club/tournaments/views/cross-table';
import { liveQuery } from '@/app/live-query';
import { say, t } from '@/app/words';
import { formatScores } from '@/score/wording';
import LongList from '@/ui/LongList.vue';
import { formatLead, longHeading } from './columns';
import { crossColumns, lineNumbers } from './cross-columns';
import EntrantLink from './EntrantLink.vue';

const { overview } = defineProps<{ overview: Overview }>();

const { data: view } = liveQuery('tournaments.meetings', () => ({ tournamentId: overview.id }));

/** As many as can still be read across. */
const MOST_COLUMNS = 32;

const tables = computed(() =>
  (view.value?.tables ?? []).map((table) => ({ ...table, ...crossColumns(table, MOST_COLUMNS) })),
);

function textOf({ scores, outcome, status }: Meeting): string {
  if (scores) return formatScores(scores, overview.measure);
  if (!outcome) return '…';
  const text = t(`tournament.outcomes.${outcome}`);
  return status === 'forfeited' ? `${text} (${t('tournament.forfeitMark')})` : text;
}
</script>

<template>
  <div class="stack">
    <section
      v-for="({ title, rows, byRound, labels, cellsOf, byeIn }, at) in tables"
      :key="at"
      class="paper"
    >
      <h2 v-if="title">{{ say(title) }}</h2>
      <table class="ledger">
        <thead>
          <tr>
            <th>{{ t('tournament.standings.name') }}</th>
            <th class="number narrow">{{ view && longHeading(view.rankBy) }}</th>
            <th
              v-for="(label, column) in labels"
              :key="column"
              class="cell"
              :title="byRound ? undefined : rows[column]?.entrant.name"
            >
              {{ label }}
            </th>
          </tr>
        </thead>
        <LongList
          v-slot="{ item: row, index: own }"
          :items="rows"
          :key-of="(row) => row.entrant.id"
          :height="byRound ? 50 : 43"
        >
          <tr>
            <th scope="row">
              <EntrantLink :entrant-id="row.entrant.id" :name="`${own + 1}. ${row.entrant.name}`" />
            </th>
            <td class="number points">{{ view && formatLead(row.lead, view) }}</td>
            <td
              v-for="(cell, column) in cellsOf(row)"
              :key="column"
              class="cell"
              :class="{ own: !byRound && own === column }"
            >
              <template v-if="cell.length === 0">{{ byeIn(row, column) }}</template>
              <RouterLink
                v-for="entry in cell"
                :key="entry.meeting.matchId"
                :to="`/sheet/${entry.meeting.matchId}`"
                :class="entry.meeting.outcome"
                :title="
                  [own, ...entry.opponents].map((line) => rows[line]?.entrant.name).join(' – ')
                "
              >
                {{ textOf(entry.meeting) }}
                <span v-if="byRound" class="opponent">({{ lineNumbers(entry) }})</span>
              </RouterLink>
            </td>
          </tr>
        </LongList>
      </table>
    </section>
    <p v-if="tables.some(({ byRound }) => byRound)" class="muted">{{ t('ranking.byRoundKey') }}</p>
  </div>
</template>

<style scoped>
tbody th {
  position: sticky;
  left: 0;
  min-width: 13rem;
  font-size: var(--text-sm);
  background: var(--paper);
}

.ledger .cell {
  min-width: 3.5rem;
  padding: 0;
  border-inline: 1px solid var(--rule);
  font-size: var(--text-sm);
  text-align: center;
  white-space: nowrap;
}

.own {
  background: repeating-linear-gradient(135deg, var(--rule) 0 1px, transparent 1px 7px);
}

a {
  display: block;
  padding: 0 var(--space-1);
  line-height: var(--target);
  text-decoration: none;
  outline-offset: -3px;
}

a:hover {
  background: var(--hover);
}

.won {
  background: var(--clubs-wash);
  font-weight: 700;
}

a:has(.opponent) {
  padding-block: var(--space-1);
  line-height: 1.25;
}

.opponent {
  display: block;
  color: var(--ink-soft);
  font-weight: 400;
}

.points {
  background: var(--paper-shaded);
  font-weight: 700;
}
</style>
