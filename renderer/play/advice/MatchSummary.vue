<!-- How much of a match's score was the cards, how much the others, and how much one's own play. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { useCompany } from '../company';
import { useAnalysis } from './analysis';
import AnalysisProgress from './AnalysisProgress.vue';
import SeatChoice from './SeatChoice.vue';
import { amountText, sizeOf } from './wording';

const SHARES = ['cards', 'others', 'own'] as const;

const { matchId, game } = defineProps<{ matchId: number; game: number }>();
const company = useCompany();
const seat = ref(company.nearSeat);
const summary = useAnalysis('advice.summary');

function run(): void {
  void summary.run({ matchId, game, seat: seat.value });
}
watch(seat, run, { immediate: true });

const shares = computed(() => {
  const { result } = summary;
  if (!result) return [];
  const largest = Math.max(1, ...SHARES.map((name) => Math.abs(result[name])));
  return SHARES.map((name) => {
    const amount = result[name];
    const way = sizeOf(amount, company) === 0 ? 'even' : amount > 0 ? 'up' : 'down';
    const figure = t(`coach.luck.figure.${way}`, { amount: amountText(amount, company) });
    const width = `${(50 * Math.abs(amount)) / largest}%`;
    return { name, way, width, figure } as const;
  });
});

/** The deal in which the master did most better. */
const worst = computed(() => {
  const { deals = [], places = [] } = summary.result ?? {};
  const least = Math.min(...deals.map(({ own }) => own));
  return least < 0 ? places[deals.findIndex(({ own }) => own === least)] : undefined;
});
</script>

<template>
  <section class="summary paper" :aria-label="t('coach.luck.title')">
    <div class="row spread">
      <h3>{{ t('coach.luck.title') }}</h3>
      <SeatChoice v-if="company.isShared" v-model="seat" class="seat" />
      <AppButton
        v-if="worst"
        :to="{
          path: `/play/replay/${matchId}/${worst.game}`,
          query: { deal: worst.deal, review: seat },
        }"
      >
        {{ t(`coach.luck.worst.${company.look.game}`) }}
      </AppButton>
      <AppButton v-else-if="!summary.result && !summary.isRunning" @click="run">
        {{ t('coach.luck.ask') }}
      </AppButton>
    </div>
    <AnalysisProgress :analysis="summary" :label="t('coach.luck.working')" />
    <ul v-if="summary.result">
      <li v-for="{ name, way, width, figure } in shares" :key="name" :class="way">
        <h4>{{ t(`coach.luck.${name}.title`) }}</h4>
        <strong>{{ figure }}</strong>
        <div class="scale" aria-hidden="true"><div :style="{ width }" /></div>
        <p>{{ t(`coach.luck.${name}.${way}`) }}</p>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.summary {
  display: grid;
  align-content: start;
  gap: var(--space-2);
  width: min(54rem, 100%);
  min-height: 13rem;
  padding: var(--space-3) var(--space-4);
  text-align: left;
}

.row {
  min-height: var(--target);
}

.seat {
  width: 21rem;
}

ul {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--space-5);
}

h4 {
  margin: 0;
}

strong {
  font-size: var(--text-xl);
}

p {
  color: var(--ink-soft);
  font-size: var(--text-sm);
  line-height: 1.25;
}

.up {
  --tone: var(--clubs-ink);
}

.down {
  --tone: var(--cups-ink);
}

li strong {
  color: var(--tone, inherit);
}

.scale {
  position: relative;
  height: 12px;
  margin-block: var(--space-1);
  background: linear-gradient(var(--ink) 0 0) center / 2px 100% no-repeat var(--rule);
}

.scale > div {
  position: absolute;
  inset: 0 auto 0 50%;
  background: var(--tone);
}

.down .scale > div {
  inset: 0 50% 0 auto;
}
</style>
