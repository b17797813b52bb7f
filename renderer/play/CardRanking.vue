<!-- The order of the chosen game's cards, for whoever has not played it in a while. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Notation } from '#engine/cards/card';
import { liveQuery } from '@/app/live-query';
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';
import PlayingCard from '@/cards/PlayingCard.vue';

const { game } = defineProps<{ game: Notation }>();
const app = useAppStore();

const { data: book } = liveQuery('learn.ruleBook');

/** One card for each step. */
const cards = computed(() => book.value?.ranks[game].flatMap((equals) => equals.slice(-1)));
</script>

<template>
  <figure class="baize">
    <figcaption>{{ t('play.setUp.ranking') }}</figcaption>
    <ol>
      <li v-for="card in cards" :key="card">
        <PlayingCard :card :notation="game" :french="app.choices?.frenchFaces" />
      </li>
    </ol>
  </figure>
</template>

<style scoped>
figure {
  display: flex;
  align-items: center;
  gap: var(--space-4);
  padding: var(--space-2) var(--space-4);
}

figcaption {
  flex: 0 0 6rem;
  font: italic var(--text-md) / 1.2 var(--font-heading);
}

ol {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: center;
  gap: var(--space-1);
  min-height: 5.2rem;
}

li {
  display: flex;
  flex: 0 1 3.25rem;
  min-width: 0;
}
</style>
