<!-- The result of a finished game, and where to go from it. -->
<script setup lang="ts">
import { ArrowRight, RotateCcw, Trophy } from '@lucide/vue';
import { computed, onMounted, useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import type { GameView, SheetView } from '#club/sheets/view';
import { send } from '@/app/send';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { ignoreHeldEnter } from '@/ui/clicks';
import { formatScores, gameName, gamesAlone, hasSeveralGames, verdictOf } from '@/score/wording';

const { sheet, game } = defineProps<{ sheet: SheetView; game: GameView }>();
defineEmits<{ resume: [] }>();

const router = useRouter();
const isMatchOver = computed(() => sheet.state === 'finished');

const verdict = computed(() => verdictOf(sheet, isMatchOver.value ? sheet.winner : game.winner));

const score = computed(() => {
  if (!isMatchOver.value) return gameName(sheet, game.number);
  if (hasSeveralGames(sheet) && (sheet.games.length > 1 || gamesAlone(sheet))) {
    return t('sheet.status.games-won', { games: sheet.gamesWon.join('–') });
  }
  return game.totals && game.state === 'finished' && formatScores(game.totals, game.measure);
});

const panel = useTemplateRef('panel');

// The field in which the last deal was typed has gone, and the focus with it.
onMounted(() => {
  if (document.activeElement !== document.body) return;
  panel.value?.querySelector<HTMLElement>('a, button')?.focus({ preventScroll: true });
});

async function playAgain(): Promise<void> {
  const started = await send('friendlies.repeat', { matchId: sheet.matchId });
  if (started.ok) await router.push(`/sheet/${started.value}`);
}
</script>

<template>
  <div ref="panel" class="over stack" @keydown="ignoreHeldEnter">
    <div v-if="isMatchOver || game.state === 'finished'" class="verdict baize" role="status">
      <Trophy aria-hidden="true" />
      <h2>{{ verdict }}</h2>
      <p v-if="score">{{ score }}</p>
    </div>

    <AppButton
      v-if="!isMatchOver"
      variant="primary"
      large
      :icon="ArrowRight"
      @click="$emit('resume')"
    >
      {{ t('sheet.next-game') }}
    </AppButton>
    <AppButton
      v-else-if="sheet.tournament"
      variant="primary"
      large
      :to="`/tournament/${sheet.tournament.id}`"
    >
      {{ t('sheet.back-to-tables') }}
    </AppButton>
    <AppButton v-else-if="!sheet.lock" variant="primary" large :icon="RotateCcw" @click="playAgain">
      {{ t('sheet.friendly.again') }}
    </AppButton>
    <p v-if="!sheet.lock && game.rows.length > 0" class="muted">
      {{ t('sheet.status.correct-hint') }}
    </p>
  </div>
</template>

<style scoped>
.over {
  text-align: center;
}

.verdict {
  display: grid;
  justify-items: center;
  gap: var(--space-2);
  padding: var(--space-5);
  font-size: var(--text-xl);
  overflow-wrap: anywhere;
}

.verdict svg {
  width: 2.5rem;
  height: 2.5rem;
}
</style>
