<!-- One topic of the rules: its numbered paragraphs, and beside or below them what shows it. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { MessageParams } from '#engine/refusal';
import { hasWords, t } from '@/app/words';

type Topic<Key = KeyUnder<'learn.rules'>> = Key extends `${infer Name}.title` ? Name : never;

const { topic, figures } = defineProps<{
  topic: Topic;
  /** The numbers that its words quote. */
  figures?: MessageParams;
  /** What shows it needs the whole width. */
  wide?: boolean;
}>();

const paragraphs = computed(() => {
  const found: string[] = [];
  const nextKey = (): string => `learn.rules.${topic}.p${found.length + 1}`;
  for (let key = nextKey(); hasWords(key); key = nextKey()) found.push(t(key, figures));
  return found;
});
</script>

<template>
  <section class="paper" :class="{ wide }">
    <div class="words">
      <h2>{{ t(`learn.rules.${topic}.title`) }}</h2>
      <p v-for="paragraph in paragraphs" :key="paragraph">{{ paragraph }}</p>
    </div>
    <div v-if="$slots.cards" class="shown baize"><slot name="cards" /></div>
    <div v-if="$slots.default" class="shown"><slot /></div>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-wrap: wrap;
  align-items: flex-start;
  gap: var(--space-4) var(--space-6);
  padding-block: var(--space-5);
}

.words {
  display: flex;
  flex: 1 1 24rem;
  flex-direction: column;
  gap: var(--space-2);
  max-width: 50rem;
  line-height: 1.45;
}

.shown {
  flex: 1 1 26rem;
  min-width: 0;
}

.wide > .shown {
  flex-basis: 100%;
}

.baize {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-evenly;
  gap: var(--space-4) var(--space-5);
  padding: var(--space-5) var(--space-5) var(--space-4);
}
</style>
