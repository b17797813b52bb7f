<!-- A deal gone over for one seat. Closing it cancels the work. -->
<script setup lang="ts">
import { computed, watch } from 'vue';
import type { Seat } from '#engine/game/seats';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppDialog from '@/ui/AppDialog.vue';
import NoteBox from '@/ui/NoteBox.vue';
import { useCompany } from '../company';
import { useAnalysis } from './analysis';
import AnalysisProgress from './AnalysisProgress.vue';
import CostlyMove from './CostlyMove.vue';
import OpenHandLine from './OpenHandLine.vue';
import SameCards from './SameCards.vue';
import SeatChoice from './SeatChoice.vue';
import { useTryAgain, type ReplaySource } from './try-again';

const { source, deal } = defineProps<{ source: ReplaySource; deal: number }>();
const seat = defineModel<Seat>('seat', { required: true });
const emit = defineEmits<{ close: [] }>();
const company = useCompany();
const goToTrial = useTryAgain();

const reviewed = computed(() => ({ source, deal, seat: seat.value }));
const comparison = useAnalysis('advice.sameCards');
const review = useAnalysis('advice.review');

// The comparison stands first, so it is not made to share the thread.
watch(
  seat,
  async () => {
    review.cancel();
    if ((await comparison.run(reviewed.value)) || comparison.refusal) {
      await review.run(reviewed.value);
    }
  },
  { immediate: true },
);

function tryAgain(from: number): Promise<void> {
  return goToTrial({ ...reviewed.value, from }, { review: seat.value });
}
</script>

<template>
  <AppDialog
    wide
    :title="t(`advice.review.title.${company.look.game}`, { number: deal })"
    @close="emit('close')"
  >
    <AnalysisProgress
      v-if="!review.refusal"
      :analysis="comparison"
      :label="t('coach.same.working')"
      @cancel="emit('close')"
    />
    <SameCards v-if="comparison.result" :comparison="comparison.result" :seat @try="tryAgain" />

    <AnalysisProgress :analysis="review" :label="t('advice.review.working')" />
    <template v-if="review.result">
      <section>
        <h3>{{ t('advice.review.costly') }}</h3>
        <p class="fairness muted">{{ t('advice.review.fair') }}</p>
        <ol v-if="review.result.costly.length > 0">
          <CostlyMove
            v-for="move in review.result.costly"
            :key="move.index"
            :move
            :may-try="comparison.refusal?.code !== 'coach.tournament'"
            @try="tryAgain(move.index)"
          />
        </ol>
        <NoteBox v-else tone="clubs" role="status">
          {{ t('advice.review.faultless', { count: review.result.judged }) }}
        </NoteBox>
      </section>
      <OpenHandLine v-if="review.result.openHand" :line="review.result.openHand" />
    </template>

    <template #buttons>
      <SeatChoice v-model="seat" class="seat" />
      <AppButton variant="primary" @click="emit('close')">{{ t('advice.review.close') }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.seat {
  width: 26rem;
  margin-right: auto;
}

.fairness {
  margin-bottom: var(--space-2);
}
</style>
