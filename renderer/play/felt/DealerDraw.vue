<script setup lang="ts">
import type { DealerDraw } from '#engine/game/card-play';
import { t } from '@/app/words';
import { useCompany } from '../company';
import FeltPanel from './FeltPanel.vue';
import TableCard from './TableCard.vue';

defineProps<{ draw: DealerDraw }>();
const company = useCompany();
</script>

<template>
  <FeltPanel :title="t('play.draw.dealsFirst', { name: company.seatName(draw.dealer) })">
    <p v-if="draw.rounds.length > 0" class="muted">{{ t('play.draw.lowest') }}</p>
    <div class="row">
      <ul v-for="(round, index) in draw.rounds" :key="index">
        <li v-for="{ seat, card } in round" :key="seat">
          <TableCard :card :class="{ lowest: seat === draw.dealer }" />
          <div class="one-line">{{ company.seatName(seat) }}</div>
        </li>
      </ul>
    </div>
  </FeltPanel>
</template>

<style scoped>
ul {
  --card-width: 10cqh;
  display: flex;
  gap: var(--space-3);
}

ul + ul {
  padding-left: var(--space-3);
  border-left: 2px solid var(--rule-strong);
}

li {
  display: grid;
  grid-template-columns: 100%;
  gap: var(--space-1);
  width: 6rem;
  font-size: var(--text-sm);
  text-align: center;
}

svg {
  justify-self: center;
}

.lowest {
  outline: 4px solid var(--coins);
}
</style>
