<!-- The rules of a tournament, to pin on the door. -->
<script setup lang="ts">
import { computed } from 'vue';
import { liveQuery } from '@/app/live-query';
import { say, t } from '@/app/words';

const { tournamentId } = defineProps<{ tournamentId: number }>();
const { data: articles } = liveQuery('regulations.text', () => ({ tournamentId }));

/** A list longer than this is set in columns. */
const MOST_IN_ONE_COLUMN = 6;
/** Past so many letters the type gets smaller, so that the regulation stays on one page. */
const LETTERS_AT_FULL_SIZE = 1700;
const LETTERS_IN_A_LINE = 40;
const POINTS = { largest: 12.5, smallest: 8.5 };

const size = computed(() => {
  const clauses = articles.value?.flatMap((article) => article.clauses) ?? [];
  const lines = clauses.flatMap((clause) => [clause, ...(clause.items ?? [])]).map(say);
  const letters = lines.reduce((sum, line) => sum + line.length + LETTERS_IN_A_LINE / 2, 0);
  const fitted = POINTS.largest * Math.sqrt(LETTERS_AT_FULL_SIZE / letters);
  return `${Math.max(POINTS.smallest, Math.min(POINTS.largest, fitted)).toFixed(1)}pt`;
});
</script>

<template>
  <div :style="{ fontSize: size }">
    <section v-for="({ subject, clauses }, index) in articles" :key="subject">
      <h3>{{ index + 1 }}. {{ t(`regulations.articles.${subject}`) }}</h3>
      <template v-for="(clause, place) in clauses" :key="place">
        <p>{{ say(clause) }}</p>
        <ul v-if="clause.items" :class="{ long: clause.items.length > MOST_IN_ONE_COLUMN }">
          <li v-for="(item, line) in clause.items" :key="line">{{ say(item) }}</li>
        </ul>
      </template>
    </section>
  </div>
</template>

<style scoped>
section h3 {
  margin: 0.9em 0 0.2em;
  font-size: 1.2em;
}

p {
  margin-top: 0.2em;
}

ul {
  padding-left: 1.5em;
  list-style: disc;
}

li {
  break-inside: avoid;
}

.long {
  columns: 2;
  column-gap: 2.5em;
}
</style>
