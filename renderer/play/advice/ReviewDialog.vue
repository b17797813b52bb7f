<!-- A deal gone over for one seat. Closing it cancels the work. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppDialog from '@/ui/AppDialog.vue';
import NoteBox from '@/ui/NoteBox.vue';
import SelectField from '@/ui/SelectField.vue';
import { useCompany } from '../company';
import type { StoredGame } from '../stored-game';
import { useAnalysis } from './analysis';
import AnalysisProgress from './AnalysisProgress.vue';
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
const analysis = useAnalysis('advice.review');
const review = computed(() => analysis.result);

watch(seat, () => analysis.run({ source, deal, seat: seat.value }), { immediate: true });
</script>

<template>
  <AppDialog
    wide
    :title="t(`advice.review.title.${company.look.game}`, { number: deal })"
    @close="emit('close')"
  >
    <div class="row spread choices">
      <SelectField v-model="seat" name="seat" :label="t('advice.review.seat')" :options="seats" />
      <AppButton variant="primary" @click="emit('close')">{{ t('advice.review.close') }}</AppButton>
    </div>

    <AnalysisProgress :analysis :label="t('advice.review.working')" @cancel="emit('close')" />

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

.fairness {
  margin-bottom: var(--space-2);
}
</style>
