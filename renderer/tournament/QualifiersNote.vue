<!-- A correction has changed who should have gone on: the draw stands until it is deleted. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Overview } from '#club/tournaments/views/overview';
import { send } from '@/app/send';
import { say, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import NoteBox from '@/ui/NoteBox.vue';

const { overview } = defineProps<{ overview: Overview }>();

const last = computed(() => overview.rounds.at(-1));
const isBracket = computed(() => overview.schedule === 'bracket');
/** A knockout by tables draws those who go on afresh for each round. */
const isByRound = computed(() => !isBracket.value && !overview.hasPoints);

const label = computed(() => {
  if (isBracket.value) return t('tournament.round.deleteBracket');
  return isByRound.value && last.value
    ? t('tournament.round.deleteLast', { round: say(last.value.name) })
    : t('formats.stage.deleteDraw', { number: overview.stage ?? 1 });
});
</script>

<template>
  <NoteBox v-if="last" tone="coins">
    {{ t(isBracket ? 'tournament.notes.qualifiersChanged' : 'formats.stage.changed') }}
    <template #actions>
      <AppButton @click="send('tournaments.deleteRound', { roundId: last.id, whole: !isByRound })">
        {{ label }}
      </AppButton>
    </template>
  </NoteBox>
</template>
