<script setup lang="ts">
import type { Overview } from '#club/tournaments/views/overview';
import { liveQuery } from '@/app/live-query';
import { say, t } from '@/app/words';
import MatchRow from '../MatchRow.vue';

const { overview, entrantId } = defineProps<{ overview: Overview; entrantId: number }>();

const { data: results } = liveQuery('tournaments.results', () => ({
  tournamentId: overview.id,
  entrantId,
}));
</script>

<template>
  <p v-if="results?.rounds.length === 0">{{ t('tournament.standings.noMatches') }}</p>
  <table v-else class="ledger">
    <tbody>
      <MatchRow
        v-for="match in results?.rounds.flatMap((round) => round.matches)"
        :key="match.id"
        :match
      >
        <template #before>
          <td class="narrow muted">{{ say(match.roundName) }}</td>
        </template>
      </MatchRow>
    </tbody>
  </table>
</template>
