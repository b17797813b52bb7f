<!-- From a replay: one who played alone takes their own seat, and anyone else the seat that is to move. -->
<script setup lang="ts">
import { RotateCcw } from '@lucide/vue';
import { computed } from 'vue';
import type { ReplayView } from '#club/play/replay';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { useTryAgain, type ReplaySource } from './try-again';

const { view, source, step } = defineProps<{
  view: ReplayView;
  source: ReplaySource;
  step: number;
}>();
const goToTrial = useTryAgain();

const seat = computed(() => {
  const toAct = view.frames[step]?.scene.toAct ?? null;
  const [person, other] = view.sitters.flatMap(({ bot }, each) => (bot ? [] : each));
  return toAct !== null && other === undefined ? (person ?? toAct) : toAct;
});

async function tryAgain(): Promise<void> {
  if (seat.value === null) return;
  await goToTrial({ source, deal: view.deal, seat: seat.value, from: step }, { move: step });
}
</script>

<template>
  <AppButton :icon="RotateCcw" :disabled="seat === null" @click="tryAgain">
    {{ t('coach.try.open') }}
  </AppButton>
</template>
