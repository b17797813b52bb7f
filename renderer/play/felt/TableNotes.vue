<!-- What holds for the whole deal: the stock, the contract, what the hand is worth. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Scene } from '#engine/games/played';
import { t } from '@/app/words';
import { useCompany } from '../company';
import TableCard from './TableCard.vue';

const { scene } = defineProps<{
  scene: Scene;
  /** No mark on the cards does. */ tellsTies?: boolean;
}>();
const company = useCompany();

const hasCardAside = computed(() => company.look.hasCardAside?.(company.rules));
const ties = computed(() =>
  scene.openTricks.flatMap(({ winner }, index) => (winner === null ? index + 1 : [])),
);

/** In a pica-pica a side is one player. */
function nameOf(side: number): string {
  const [only, second] = scene.seats.flatMap((each, seat) =>
    each.side === side && each.out !== 'resting' ? seat : [],
  );
  return only === undefined || second !== undefined
    ? company.sideName(side)
    : company.seatName(only);
}
</script>

<template>
  <div v-if="!scene.count" class="notes" :class="{ crowded: scene.seats.length > 5 }">
    <p v-if="scene.stockSize > 0">
      <TableCard :card="scene.aside" />
      {{ hasCardAside ? t('play.notes.aside') : t('play.notes.stock', { count: scene.stockSize }) }}
    </p>
    <p v-if="scene.contract && scene.contract.called !== null">
      <TableCard :card="scene.contract.called" />
      {{
        t('play.notes.contract', {
          name: company.seatName(scene.contract.caller),
          bid: company.bid(scene.contract.bid),
        })
      }}
    </p>
    <p v-if="scene.envido">
      {{
        t('play.notes.envido', {
          name: nameOf(scene.envido.winner),
          count: scene.envido.points,
        })
      }}
    </p>
    <p v-if="scene.flor">
      {{ t('truco.notes.flor', { name: nameOf(scene.flor.winner), count: scene.flor.points }) }}
    </p>
    <p v-if="tellsTies && ties.length > 0">
      {{ t('truco.notes.parda', { tricks: ties.join(', ') }) }}
    </p>
    <p v-if="scene.earlierHands">
      <strong>{{ t('truco.notes.pica-pica', { number: scene.earlierHands.length + 1 }) }}</strong>
    </p>
    <p v-if="scene.worth">{{ t('play.notes.worth', { count: scene.worth }) }}</p>
  </div>
</template>

<style scoped>
.notes {
  position: absolute;
  bottom: 0;
  left: 0;
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  max-width: 32cqw;
}

/* Six seats leave no corner free, so these lie along the near edge. */
.crowded {
  gap: 0;
  max-width: 36cqw;
  font-size: var(--text-sm);
  line-height: 1.15;
}

p {
  --card-width: 7cqh;
  display: flex;
  align-items: center;
  gap: var(--space-3);
}
</style>
