<!-- What holds for the whole deal: the stock, the contract, what the hand is worth. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Scene } from '#engine/games/played';
import { t } from '@/app/words';
import { useCompany } from '../company';
import TableCard from './TableCard.vue';

const { scene } = defineProps<{ scene: Scene }>();
const company = useCompany();

const hasCardAside = computed(() => company.look.hasCardAside?.(company.rules));
</script>

<template>
  <div v-if="!scene.count" class="notes">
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
          name: company.seatName(scene.envido.winner),
          count: scene.envido.points,
        })
      }}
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

p {
  --card-width: 7cqh;
  display: flex;
  align-items: center;
  gap: var(--space-3);
}
</style>
