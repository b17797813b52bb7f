<!-- A deal gone over for one seat. Closing it cancels the work. -->
<script setup lang="ts">
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue';
import type { Review } from '#club/advice/review';
import { onAppEvent } from '@/app/bridge';
import { attempt, type Outcome } from '@/app/send';
import { explain, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppDialog from '@/ui/AppDialog.vue';
import NoteBox from '@/ui/NoteBox.vue';
import SelectField from '@/ui/SelectField.vue';
import { useCompany } from '../company';
import type { StoredGame } from '../stored-game';
import CostlyMove from './CostlyMove.vue';
import OpenHandLine from './OpenHandLine.vue';

const { source, deal } = defineProps<{
  source: StoredGame | null;
  deal: number;
}>();
const emit = defineEmits<{ close: [] }>();
const company = useCompany();

const seat = ref(company.nearSeat);
const seats = computed(() =>
  company.sitters.map((_, value) => ({ value, label: company.seatName(value) })),
);
const outcome = shallowRef<Outcome<Review | null>>();
const review = computed(() => (outcome.value?.ok ? outcome.value.value : null));
const progress = ref(0);

watch(
  seat,
  async (asked) => {
    outcome.value = undefined;
    progress.value = 0;
    const answer = await attempt('advice.review', { source, deal, seat: asked });
    const wasCancelled = answer.ok && answer.value === null;
    if (!wasCancelled && asked === seat.value) outcome.value = answer;
  },
  { immediate: true },
);
onAppEvent('progress', ({ task, done, of }) => {
  if (task === 'review' && of > 0) progress.value = done / of;
});
onScopeDispose(() => void attempt('advice.cancelReview'));
</script>

<template>
  <AppDialog
    wide
    :title="t(`advice.review.title.${company.look.game}`, { number: deal })"
    @close="emit('close')"
  >
    <div class="row spread choices">
      <SelectField v-model="seat" name="seat" :label="t('advice.review.seat')" :options="seats" />
      <AppButton :variant="outcome ? 'primary' : 'plain'" @click="emit('close')">
        {{ t(outcome ? 'advice.review.close' : 'advice.review.cancel') }}
      </AppButton>
    </div>

    <label v-if="!outcome" class="stack">
      {{ t('advice.review.working') }}
      <progress :value="progress" />
    </label>
    <NoteBox v-else-if="!outcome.ok && outcome.refusal" tone="cups" role="alert">
      {{ explain(outcome.refusal) }}
    </NoteBox>

    <template v-if="review">
      <section>
        <h3>{{ t('advice.review.costly') }}</h3>
        <p class="fairness muted">{{ t('advice.review.fair') }}</p>
        <ol v-if="review.costly.length > 0">
          <CostlyMove v-for="move in review.costly" :key="move.index" :move />
        </ol>
        <NoteBox v-else tone="clubs" role="status">
          {{ t('advice.review.faultless', { count: review.judged }) }}
        </NoteBox>
      </section>
      <OpenHandLine v-if="review.openHand" :line="review.openHand" />
    </template>
  </AppDialog>
</template>

<style scoped>
.choices {
  align-items: end;
}

progress {
  width: 100%;
}

.fairness {
  margin-bottom: var(--space-2);
}
</style>
