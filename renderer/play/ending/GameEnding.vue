<!-- The end of a game: the winners, crowned, and the final score. The slot says more of it. -->
<script setup lang="ts">
import { computed, onMounted } from 'vue';
import type { TableView } from '#club/play/view';
import type { Scene } from '#engine/games/played';
import { botName } from '#engine/table/vocabulary';
import { betweenScores } from '#engine/text';
import { dotted, t } from '@/app/words';
import LaurelWreath from '@/cards/art/LaurelWreath.vue';
import RoyalCrown from '@/cards/art/RoyalCrown.vue';
import SuitSign from '@/cards/art/SuitSign.vue';
import { PAINT } from '@/cards/palette';
import { hasSeveralGames } from '@/score/wording';
import BotFace from '../cast/BotFace.vue';
import { useCompany } from '../company';
import { playSound } from '../sound/play-sound';
import type { Outcome } from './ending';
import SuitShower from './SuitShower.vue';

const { view, scene, outcome, isFresh } = defineProps<{
  view: TableView;
  /** The last deal as it ended. */
  scene?: Scene;
  outcome: Outcome;
  /** It has only just been won, and is celebrated. */
  isFresh: boolean;
}>();
const company = useCompany();

const winners = computed(() =>
  view.sitters.flatMap(({ bot }, seat) =>
    seat % view.sheet.sides.length === outcome.winner ? { bot, seat } : [],
  ),
);
const hasPersonWon = computed(() => winners.value.some(({ bot }) => !bot));

const headline = computed((): string => {
  if (outcome.winner === null) return t('play.end.drawn');
  if (!hasPersonWon.value) return t('play.end.lost');
  return t(company.isShared ? 'play.end.wellPlayed' : 'play.end.youWon');
});

const verdict = computed((): string => {
  if (outcome.winner === null) return '';
  const name = company.sideName(outcome.winner);
  return t(outcome.isFinal ? 'play.end.won' : 'play.end.gameWon', { name, game: view.game });
});

/** What the score alone does not tell, such as a wrong claim. */
const remarks = computed(() => scene && company.countLines(scene).join(' '));

/** The winner first, and the others by their places in the match where it has any yet. */
const sides = computed(() => {
  const rank = (side: number): number =>
    side === outcome.winner ? -1 : (view.sheet.places?.[side] ?? 0);
  return [...view.sheet.sides.keys()].sort((a, b) => rank(a) - rank(b));
});

function scoreLine(bySide: readonly number[], write: (score: number) => string): string {
  const scores = sides.value.map((side) => write(bySide[side] ?? 0));
  if (scores.length === 2) return scores.join(betweenScores(scores));
  return dotted(
    sides.value.map((side, place) => `${company.sideName(side)}\u00a0${scores[place]}`),
  );
}

onMounted(() => isFresh && hasPersonWon.value && playSound('won'));
</script>

<template>
  <section class="ending" :aria-label="headline">
    <div class="honours">
      <svg class="trophy" viewBox="-100 -120 200 245" aria-hidden="true">
        <g fill="none" :stroke="PAINT.ink" stroke-width="1.5" stroke-linecap="round">
          <circle r="96" :fill="PAINT.paper" :stroke="PAINT.ochre" stroke-width="4" />
          <LaurelWreath />
          <RoyalCrown transform="translate(0 -66) scale(1.35)" />
          <g transform="scale(1.6)"><SuitSign suit="cups" :french="false" /></g>
        </g>
      </svg>
      <div role="status">
        <h2>{{ headline }}</h2>
        <p class="verdict">
          <template v-for="{ bot, seat } in winners" :key="seat">
            <BotFace v-if="bot" :level="bot" :name="botName(bot, seat, view.sitters)" />
          </template>
          <span class="few-lines">{{ verdict }}</span>
        </p>
        <p class="score" :class="{ named: sides.length > 2 }">
          {{ scoreLine(view.sheet.games[view.game - 1]?.totals ?? [], company.score) }}
        </p>
        <p v-if="remarks" class="remarks few-lines">{{ remarks }}</p>
        <p v-if="hasSeveralGames(view.sheet)">
          {{ t('sheet.status.games-won', { games: scoreLine(view.sheet.gamesWon, String) }) }}
        </p>
      </div>
    </div>
    <slot />
    <SuitShower v-if="isFresh && hasPersonWon" />
  </section>
</template>

<style scoped>
.remarks {
  --lines: 2;

  max-width: 34rem;
}

.ending {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: safe center;
  gap: var(--space-3);
  height: 100%;
  overflow: auto;
}

.honours {
  display: flex;
  align-items: center;
  gap: 4cqw;
  max-width: 100%;
}

.trophy {
  --size: 30cqh;
  flex: none;
  width: var(--size);
  animation: raised calc(var(--beat) * 0.8) ease-out;
}

/* With more to say below, the honours make room. */
.ending:has(> :nth-child(2):not(.shower)) .trophy {
  --size: 21cqh;
}

h2 {
  color: var(--gold);
  font-size: var(--text-3xl);
}

.verdict {
  --portrait: 9cqh;
  --lines: 2;
  display: flex;
  align-items: center;
  gap: var(--space-2);
  margin-block: var(--space-1);
  font: 600 var(--text-xl) / 1.25 var(--font-heading);
}

.score {
  font-size: 2rem;
  font-weight: 700;
}

.score.named {
  font-size: var(--text-lg);
}

@keyframes raised {
  from {
    opacity: 0;
    scale: 0.4;
  }
}
</style>
