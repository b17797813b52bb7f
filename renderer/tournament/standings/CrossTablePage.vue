<script setup lang="ts">
import type { Overview } from '#club/tournaments/views/overview';
import type { Meeting } from '#club/tournaments/views/results';
import { liveQuery } from '@/app/live-query';
import { say, t } from '@/app/words';
import { formatScores } from '@/score/wording';
import { formatLead, longHeading } from './columns';
import EntrantLink from './EntrantLink.vue';

const { overview } = defineProps<{ overview: Overview }>();

const { data: view } = liveQuery('tournaments.crossTable', () => ({ tournamentId: overview.id }));

function textOf({ scores, outcome, status }: Meeting): string {
  if (scores) return formatScores(scores, overview.measure);
  if (!outcome) return '…';
  const text = t(`tournament.outcomes.${outcome}`);
  return status === 'forfeited' ? `${text} (${t('tournament.forfeitMark')})` : text;
}
</script>

<template>
  <div class="stack">
    <section v-for="({ title, rows }, at) in view?.tables" :key="at" class="paper">
      <h2 v-if="title">{{ say(title) }}</h2>
      <table class="ledger">
        <thead>
          <tr>
            <th>{{ t('tournament.standings.name') }}</th>
            <th class="number narrow">{{ view && longHeading(view.rankBy) }}</th>
            <th
              v-for="({ entrant }, index) in rows"
              :key="index"
              class="cell"
              :title="entrant.name"
            >
              {{ index + 1 }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ entrant, cells, lead }, own) in rows" :key="entrant.id">
            <th scope="row">
              <EntrantLink :entrant-id="entrant.id" :name="`${own + 1}. ${entrant.name}`" />
            </th>
            <td class="number points">{{ view && formatLead(lead, view) }}</td>
            <td
              v-for="(cell, other) in cells"
              :key="other"
              class="cell"
              :class="{ own: own === other }"
            >
              <RouterLink
                v-for="meeting in cell"
                :key="meeting.matchId"
                :to="`/sheet/${meeting.matchId}`"
                :class="meeting.outcome"
                :title="`${entrant.name} – ${rows[other]?.entrant.name}`"
              >
                {{ textOf(meeting) }}
              </RouterLink>
            </td>
          </tr>
        </tbody>
      </table>
    </section>
  </div>
</template>

<style scoped>
section {
  overflow-x: auto;
}

tbody th {
  position: sticky;
  left: calc(-1 * var(--space-5));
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

.points {
  background: var(--paper-shaded);
  font-weight: 700;
}
</style>
