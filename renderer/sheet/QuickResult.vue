<!-- A match's result from its slip, by keyboard alone. -->
<script setup lang="ts">
import { liveQuery } from '@/app/live-query';
import { notify } from '@/app/notices';
import { explain, t } from '@/app/words';
import { describeResult } from '@/score/wording';
import NoteBox from '@/ui/NoteBox.vue';
import SlipForm from './entry/SlipForm.vue';

const { matchId } = defineProps<{ matchId: number }>();
const emit = defineEmits<{ saved: []; cancel: [] }>();

const { data: sheet, refusal } = liveQuery('sheets.view', () => ({ matchId }));

/** With winner and score in the notice, a slip that was read the wrong way round is seen. */
function announce(): void {
  if (sheet.value) notify(describeResult(sheet.value));
  emit('saved');
}
</script>

<template>
  <div class="stack" @keydown.escape="emit('cancel')">
    <NoteBox v-if="refusal" tone="cups">{{ explain(refusal) }}</NoteBox>
    <NoteBox v-else-if="sheet?.lock">{{ t(`sheet.errors.locked-${sheet.lock}`) }}</NoteBox>
    <SlipForm
      v-else-if="sheet"
      :key="sheet.matchId"
      :sheet
      :first-game="sheet.state === 'finished' ? 1 : sheet.currentGame"
      @saved="announce"
      ><template #buttons><slot /></template
    ></SlipForm>
    <div v-if="refusal || sheet?.lock" class="row end"><slot /></div>
  </div>
</template>
