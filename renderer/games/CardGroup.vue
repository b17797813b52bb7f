<!-- A few cards side by side, each as wide as --card-width, with a caption. -->
<script setup lang="ts">
import type { Card, Notation } from '#engine/cards/card';
import PlayingCard from '@/cards/PlayingCard.vue';

const { notation = 'tresette' } = defineProps<{
  cards: readonly Card[];
  notation?: Notation;
  french?: boolean;
  marked?: Card;
  caption?: string;
}>();
</script>

<template>
  <figure>
    <div class="cards">
      <PlayingCard
        v-for="card in cards"
        :key="card"
        :class="{ marked: card === marked }"
        :card
        :notation
        :french
      />
    </div>
    <figcaption v-if="caption">{{ caption }}</figcaption>
  </figure>
</template>

<style scoped>
figure {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  min-width: 0;
  text-align: center;
}

.cards {
  display: flex;
  justify-content: center;
  gap: var(--space-1);
}

.cards > svg {
  flex: 0 1 auto;
  width: var(--card-width, 4.5rem);
  min-width: 0;
  box-shadow: 0 1px 3px rgb(0 0 0 / 35%);
}

.cards > .marked {
  box-shadow: 0 0 0 4px var(--gold);
  translate: 0 -6px;
}

figcaption {
  font-size: var(--text-sm);
}
</style>
