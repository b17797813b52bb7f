<!-- A finished trick in the order of play, with its winner framed. -->
<script setup lang="ts">
import type { SceneTrick } from '#engine/game/scene';
import { t } from '@/app/words';
import { useCompany } from '@/play/company';
import TableCard from '@/play/felt/TableCard.vue';

defineProps<{ trick: SceneTrick }>();
const company = useCompany();
</script>

<template>
  <div class="plays">
    <figure
      v-for="{ seat, card, signal } in trick.plays"
      :key="seat"
      :class="{ wins: seat === trick.winner }"
    >
      <TableCard :card />
      <em v-if="signal">{{ t(`play.signals.${signal}`) }}</em>
      <figcaption class="one-line">{{ company.seatName(seat) }}</figcaption>
    </figure>
  </div>
</template>

<style scoped>
.plays {
  --card-width: 48px;
  display: flex;
  font-size: var(--text-sm);
}

figure {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  justify-items: center;
  width: 68px;
  padding-top: var(--space-1);
  border-radius: var(--radius);
}

figcaption {
  grid-row: 2;
  max-width: 100%;
}

.wins {
  background: var(--primary);
  color: var(--on-baize);
}
</style>
