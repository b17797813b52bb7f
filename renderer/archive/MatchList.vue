<script setup lang="ts">
import { Trophy } from '@lucide/vue';
import type { ArchivedMatch } from '#club/archive/matches';
import { t } from '@/app/words';
import { sideNames } from '@/score/wording';
import { dateOf, gameOf, hasWon, occasionOf, resultOf } from './wording';

defineProps<{ matches: readonly ArchivedMatch[] }>();
</script>

<template>
  <table class="ledger">
    <thead>
      <tr>
        <th class="narrow">{{ t('archive.columns.date') }}</th>
        <th>{{ t('archive.columns.occasion') }}</th>
        <th>{{ t('archive.columns.sides') }}</th>
        <th class="number">{{ t('archive.columns.result') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="match in matches" :key="match.matchId" class="linked">
        <td class="narrow">{{ dateOf(match) }}</td>
        <td>
          {{ occasionOf(match) }}
          <div class="game muted folds">{{ gameOf(match) }}</div>
        </td>
        <td class="sides">
          <div
            v-for="(name, side) in sideNames(match)"
            :key="side"
            :class="{ winner: hasWon(match, side) }"
          >
            {{ name }}
            <Trophy v-if="hasWon(match, side)" role="img" :aria-label="t('archive.won')" />
          </div>
        </td>
        <td class="number result">
          <RouterLink :to="`/sheet/${match.matchId}`">{{ resultOf(match) }}</RouterLink>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.game {
  font-size: var(--text-sm);
}

.winner,
.result {
  font-weight: 600;
}

.winner svg {
  height: 0.9em;
  color: var(--coins-ink);
}

.result {
  font-size: var(--text-lg);
}

@media screen and (height < 32rem) {
  .sides div {
    display: inline;
  }

  .sides div + div::before {
    content: ' – ';
  }
}
</style>
