<!-- Every round with its results so far; for a league, with the date of each fixture. -->
<script setup lang="ts">
import type { MatchView } from '#club/tournaments/views/match';
import { liveQuery } from '@/app/live-query';
import { formats, say, t } from '@/app/words';
import MatchRow from './MatchRow.vue';

const { tournamentId } = defineProps<{ tournamentId: number }>();
const { data: view } = liveQuery('tournaments.results', () => ({ tournamentId }));

const isContest = (match: MatchView): boolean => match.kind === 'contest';
</script>

<template>
  <template v-if="view">
    <table
      v-for="{ id, name, date, matches } in view.rounds"
      :key="id"
      :class="{ together: matches.length <= 12 }"
    >
      <thead>
        <tr>
          <th colspan="2" class="round">
            {{ say(name) }}<template v-if="date"> · {{ formats().date(date, 'long') }}</template>
          </th>
        </tr>
      </thead>
      <tbody>
        <MatchRow v-for="match in matches.filter(isContest)" :key="match.id" :match>
          <td v-if="view.tournament.kind === 'league'" class="date">
            {{ match.date && formats().date(match.date, 'short') }}
            <small v-if="match.postponedFrom">{{ t('paper.postponed') }}</small>
          </td>
        </MatchRow>
        <template v-for="match in matches" :key="match.id"
          ><tr v-if="match.kind !== 'contest'">
            <td colspan="2">
              {{ t(`tournament.idle.${match.kind}`) }}: {{ match.sides[0]?.name }}
            </td>
          </tr></template
        >
      </tbody>
    </table>
  </template>
</template>

<style scoped>
table {
  margin-bottom: 5mm;
  font-size: 10pt;
}

table :deep(td) {
  padding-block: 0.7mm;
}

thead th.round {
  font: 600 13pt var(--font-heading);
}

.date {
  width: 22mm;
  white-space: nowrap;
}
</style>
