<script setup lang="ts">
import { Trophy } from '@lucide/vue';
import { computed } from 'vue';
import type { GameView } from '#club/sheets/view';
import { formatScore, isCountedInThirds } from '#engine/vocabulary';
import { t } from '@/app/words';
import { lookOf } from '@/games/looks';
import AppBadge from '@/ui/AppBadge.vue';

const { game, side } = defineProps<{ game: GameView; side: number }>();

const tally = computed(() => lookOf(game.terms.rules).Tally);
const total = computed(() => game.totals?.[side]);
const lacking = computed(() => (game.state === 'finished' ? 0 : (game.lacking?.[side] ?? 0)));
</script>

<template>
  <div class="side-total">
    <template v-if="total !== undefined">
      <component :is="tally" v-if="tally" :total :target="game.terms.target" />
      <strong class="total">{{ formatScore(total, game.measure) }}</strong>
      <p class="facts">
        <span v-if="isCountedInThirds(game.measure)" class="muted">
          {{ t('sheet.thirds', { count: total }) }}
        </span>
        <span v-if="lacking > 0">
          {{ t('sheet.paper.lacks', { score: formatScore(lacking, game.measure) }) }}
        </span>
        <AppBadge v-if="game.winner === side" tone="clubs" :icon="Trophy">
          {{ t('sheet.paper.winner') }}
        </AppBadge>
      </p>
    </template>
    <strong v-else-if="game.ending?.kind === 'games'" class="total word">
      {{ t('tournament.gamesWon', { count: game.ending.won[side] ?? 0 }) }}
    </strong>
    <strong v-else class="total word">
      {{ t(game.winner === side ? 'sheet.paper.won' : 'sheet.paper.lost') }}
    </strong>
  </div>
</template>

<style scoped>
.side-total {
  text-align: center;
}

.total {
  font: 700 var(--text-3xl) / 1.15 var(--font-heading);
  white-space: nowrap;
}

.word {
  font-size: var(--text-2xl);
}

.facts {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0 var(--space-3);
  font-size: var(--text-sm);
}

@container (width < 30rem) {
  .total {
    font-size: var(--text-2xl);
  }

  .facts {
    flex-direction: column;
  }
}
</style>
