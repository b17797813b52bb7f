<!-- The order of rank, from high to low. Equal cards lie one over another. -->
<script setup lang="ts">
import type { Card, Notation } from '#engine/cards/card';
import { t } from '@/app/words';
import PlayingCard from './PlayingCard.vue';

defineProps<{ game: Notation; steps: readonly (readonly Card[])[]; french?: boolean }>();
</script>

<template>
  <figure>
    <div class="ends" aria-hidden="true">
      <span>{{ t('learn.rank.highest') }}</span>
      <span>{{ t('learn.rank.lowest') }}</span>
    </div>
    <ol :aria-label="t('play.setUp.ranking')">
      <li v-for="(equals, index) in steps" :key="index">
        <PlayingCard v-for="card in equals" :key="card" :card :notation="game" :french />
      </li>
    </ol>
    <figcaption>{{ t(`learn.rank.${game}`) }}</figcaption>
  </figure>
</template>

<style scoped>
figure {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: var(--space-2);
  min-width: 0;
}

.ends {
  display: flex;
  justify-content: space-between;
  font: italic var(--text-md) var(--font-heading);
}

ol {
  display: flex;
  gap: var(--space-1);
}

li {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}

svg {
  width: 100%;
  box-shadow: 0 0 3px rgb(0 0 0 / 45%);
}

/* A margin is measured on the width, and a card is 1.6 times as tall. */
svg + svg {
  margin-top: -108%;
}

figcaption {
  font-size: var(--text-sm);
  text-align: center;
}
</style>
