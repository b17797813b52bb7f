<!-- Beside the paper: whatever is to be written on it next. -->
<script setup lang="ts">
import { Undo2 } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import type { GameView, SheetView } from '#club/sheets/view';
import { send } from '@/app/send';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { isFirstClick } from '@/ui/clicks';
import NoteBox from '@/ui/NoteBox.vue';
import DealPanel from './entry/DealPanel.vue';
import MishapPanel from './entry/MishapPanel.vue';
import SlipForm from './entry/SlipForm.vue';
import GameOver from './GameOver.vue';
import { gameName, verdictOf } from '@/score/wording';

const { sheet, game } = defineProps<{ sheet: SheetView; game: GameView }>();
const correctedId = defineModel<number | null>('corrected', { required: true });
defineEmits<{ resume: [] }>();

const TABS = ['deal', 'slip', 'other'] as const;
type Tab = (typeof TABS)[number];

const tab = ref<Tab>('deal');
const correctedRow = computed(() =>
  game.rows.findIndex(({ dealId }) => dealId === correctedId.value),
);
const corrected = computed(() => game.rows[correctedRow.value]);
const row = computed(() => (corrected.value ? correctedRow.value : game.nextRow));

const status = computed(() => {
  if (game.state === 'finished' || corrected.value) return null;
  if (game.level) return t('sheet.status.level');
  return game.ending?.kind === 'clock' ? t('sheet.status.finish-deal') : null;
});

/** The sheet turns to the next game by itself, so it says how the last one went. */
const lastGame = computed(() => {
  const last = game.state === 'blank' ? sheet.games[game.number - 2] : undefined;
  return last && `${gameName(sheet, last.number)} · ${verdictOf(sheet, last.winner)}`;
});

/** The second click of a double click would undo the first, or land on what has taken its place. */
function ignoreSecondClick(event: MouseEvent): void {
  const button = event.target instanceof Element ? event.target.closest('button, a') : null;
  if (isFirstClick(event) || !button || button.hasAttribute('data-repeats')) return;
  event.preventDefault();
  event.stopPropagation();
}

function labelOf(name: Tab): string {
  return t(`sheet.tabs.${name === 'deal' ? game.onPaper.dealWord : name}`);
}

function turnTo(name: Tab): void {
  tab.value = name;
  correctedId.value = null;
}

watch(correctedId, (id) => id !== null && (tab.value = 'deal'));
</script>

<template>
  <div class="paper panel stack" @click.capture="ignoreSecondClick">
    <div class="tabs" role="group" :aria-label="t('sheet.tabs.label')">
      <button
        v-for="name in TABS"
        :key="name"
        type="button"
        :aria-pressed="tab === name"
        @click="turnTo(name)"
      >
        {{ labelOf(name) }}
      </button>
    </div>

    <NoteBox v-if="lastGame" tone="clubs" role="status">{{ lastGame }}</NoteBox>
    <SlipForm
      v-if="tab === 'slip'"
      :key="sheet.matchId"
      :sheet
      :first-game="game.number"
      @saved="turnTo('deal')"
    />
    <MishapPanel
      v-else-if="tab === 'other'"
      :key="game.number"
      :sheet
      :game
      @done="turnTo('deal')"
    />
    <template v-else>
      <NoteBox v-if="status" tone="coins" role="status">{{ status }}</NoteBox>
      <DealPanel v-if="row !== null" :sheet :game :row :corrected @done="correctedId = null" />
      <GameOver v-else :sheet :game @resume="$emit('resume')" />
      <AppButton
        v-if="game.ending && !corrected"
        :icon="Undo2"
        @click="send('sheets.reopenGame', { matchId: sheet.matchId, game: game.number })"
      >
        {{ t('sheet.slip.take-back') }}
      </AppButton>
    </template>
  </div>
</template>

<style scoped>
.panel {
  position: relative;
  gap: var(--space-3);
  padding: 0 var(--space-4) var(--space-3);
  overflow: auto;
}

.panel > * {
  flex: none;
}

.tabs {
  display: flex;
  border-bottom: 1px solid var(--rule-strong);
}

.tabs button {
  flex: 1;
  min-height: var(--target);
  border: 0;
  border-bottom: 4px solid transparent;
  background: none;
  color: var(--ink-soft);
  outline-offset: -4px;
}

.tabs button[aria-pressed='true'] {
  border-color: var(--primary);
  color: var(--ink);
  font-weight: 700;
}
</style>
