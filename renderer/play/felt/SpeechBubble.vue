<script setup lang="ts">
import { computed } from 'vue';
import type { Seat } from '#engine/game/seats';
import type { Announcement } from '#engine/games/played';
import { announcementText } from '../announcements';
import { useCompany } from '../company';
import TableCard from './TableCard.vue';

const { said } = defineProps<{ said: Announcement; seat: Seat }>();
const company = useCompany();
const cards = computed(() => ('cards' in said ? said.cards : 'card' in said ? [said.card] : []));
</script>

<template>
  <p
    class="bubble"
    :class="[said.kind, { 'with-cards': cards.length > 0 }]"
    :style="{ '--turn': 'turn' in said ? said.turn : 0 }"
  >
    <span class="visually-hidden">{{ company.seatName(seat) }}:</span>
    <span>{{ announcementText(said, company) }}</span>
    <span v-if="cards.length > 0" class="cards">
      <TableCard v-for="card in cards" :key="card" :card />
    </span>
  </p>
</template>

<style scoped>
.bubble {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-1) var(--space-3);
  border-radius: var(--bubble-corners);
  background: var(--speech);
  color: var(--on-gold);
  font-weight: 700;
  line-height: 1.2;
  box-shadow: var(--shadow-raised);
  animation: spoken calc(var(--beat) * 0.35) calc(var(--beat) * var(--turn)) ease-out backwards;
}

.said,
.bid,
.counted,
.passed,
.son-buenas {
  padding-block: var(--space-2);
  font: 700 var(--text-lg) / 1.2 var(--font-heading);
}

.cards {
  --card-width: 6.5cqh;
  display: flex;
}

.cards > :not(:first-child) {
  margin-left: calc(var(--card-width) * -0.45);
}

@keyframes spoken {
  from {
    opacity: 0;
    scale: 0.6;
  }
}
</style>
