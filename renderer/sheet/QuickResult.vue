<!-- A match's result from its slip, by keyboard alone. It asks for one game after another. -->
<script setup lang="ts">
import { liveQuery } from '@/app/live-query';
import type { Outcome } from '@/app/send';
import { explain, t } from '@/app/words';
import NoteBox from '@/ui/NoteBox.vue';
import SlipForm from './entry/SlipForm.vue';
import GameTabs from './GameTabs.vue';
import { useShownGame } from './shown-game';

const { matchId } = defineProps<{ matchId: number }>();
const emit = defineEmits<{ saved: []; cancel: [] }>();

const { data: sheet, refusal } = liveQuery('sheets.view', () => ({ matchId }));
const { number, game } = useShownGame(sheet);

async function follow(sending: Promise<Outcome<{ finished: boolean }>>): Promise<void> {
  const outcome = await sending;
  if (outcome.ok && outcome.value.finished) emit('saved');
}
</script>

<template>
  <div class="stack" @keydown.escape="emit('cancel')">
    <NoteBox v-if="refusal" tone="cups">{{ explain(refusal) }}</NoteBox>
    <NoteBox v-else-if="sheet?.lock">{{ t(`sheet.errors.locked-${sheet.lock}`) }}</NoteBox>
    <template v-else-if="sheet && game">
      <GameTabs v-model="number" :sheet />
      <SlipForm :key="`${sheet.matchId} ${number}`" :sheet :game @sending="follow" />
    </template>
  </div>
</template>
