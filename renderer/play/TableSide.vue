<!-- Beside the table: the running sheet, and whatever is not a move. -->
<script setup lang="ts">
import { Layers, Undo2 } from '@lucide/vue';
import { computed } from 'vue';
import type { TableView } from '#club/play/view';
import type { GameView } from '#club/sheets/view';
import { t } from '@/app/words';
import { describeRules, gameName, hasSeveralGames } from '@/score/wording';
import AppButton from '@/ui/AppButton.vue';
import HintButton from './advice/HintButton.vue';
import ReviewButton from './advice/ReviewButton.vue';
import ChoicesButton from './ChoicesButton.vue';
import { useCompany } from './company';
import RankButton from './RankButton.vue';
import RunningSheet from './RunningSheet.vue';
import { useTable } from './store';

const { view, game } = defineProps<{ view: TableView; game: GameView | undefined }>();
const isLastTrickShown = defineModel<boolean>('lastTrick', { required: true });
const table = useTable();
const company = useCompany();

const isAlone = computed(() => view.sitters.filter(({ bot }) => !bot).length === 1);
const title = computed(() =>
  hasSeveralGames(view.sheet) ? gameName(view.sheet, game?.number ?? 1) : t('play.sheet.title'),
);
</script>

<template>
  <RunningSheet
    :title
    :subtitle="describeRules(game?.terms.rules ?? view.sheet.rules, (game ?? view.sheet).onPaper)"
    :credits="game?.rows.map((row) => row.credit) ?? []"
    :totals="game?.totals ?? view.sheet.sides.map(() => 0)"
    :lacking="game?.state === 'finished' ? null : game?.lacking"
  />
  <ReviewButton
    v-if="view.scene?.count"
    :source="{ matchId: view.matchId, game: view.game }"
    :deal="view.deal"
    :tells="isAlone && !view.sheet.tournament && view.due.kind === 'deal'"
  />
  <HintButton v-else-if="!view.sheet.tournament" />
  <RankButton />
  <div class="tools">
    <AppButton
      v-if="company.look.gathersTricks"
      :icon="Layers"
      :disabled="!view.scene?.lastTrick"
      :aria-pressed="isLastTrickShown"
      @click="isLastTrickShown = !isLastTrickShown"
      @keydown.escape="isLastTrickShown = false"
    >
      {{ t('play.lastTrick') }}
    </AppButton>
    <AppButton v-if="isAlone" :icon="Undo2" :disabled="!view.canTakeBack" @click="table.takeBack">
      {{ t('play.takeBack') }}
    </AppButton>
  </div>
  <ChoicesButton />
</template>

<style scoped>
.tools {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
}

.tools > .button {
  flex-grow: 1;
  padding-inline: var(--space-2);
}
</style>
