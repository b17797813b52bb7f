<script setup lang="ts">
import { computed } from 'vue';
import type { GameView, SheetView } from '#club/sheets/view';
import { t } from '@/app/words';
import ChoiceField from '@/ui/ChoiceField.vue';
import { formatScores, gameName, gamesAlone, hasSeveralGames } from '@/score/wording';

const { sheet } = defineProps<{ sheet: SheetView }>();
const number = defineModel<number>({ required: true });

function labelOf({ number, state, totals, measure }: GameView): string {
  const name = gameName(sheet, number);
  return state === 'blank' || !totals ? name : `${name}: ${formatScores(totals, measure)}`;
}

const options = computed(() =>
  sheet.games.map((game) => ({ value: game.number, label: labelOf(game) })),
);
</script>

<template>
  <div
    v-if="hasSeveralGames(sheet) && (sheet.games.length > 1 || !gamesAlone(sheet))"
    class="row spread"
  >
    <ChoiceField v-model="number" :label="t('sheet.games')" hide-label :options />
    <strong>{{ t('sheet.status.games-won', { games: sheet.gamesWon.join('–') }) }}</strong>
  </div>
</template>
