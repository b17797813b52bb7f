<!-- The rules of a tournament, to pin on the door. -->
<script setup lang="ts">
import { onUpdated, useTemplateRef } from 'vue';
import { liveQuery } from '@/app/live-query';
import { say, t } from '@/app/words';

const { tournamentId } = defineProps<{ tournamentId: number }>();
const { data: articles } = liveQuery('regulations.text', () => ({ tournamentId }));

/** A list longer than this is set in columns. */
const MOST_IN_ONE_COLUMN = 6;
const POINTS = { largest: 12.5, smallest: 8, step: 0.5 };
/** How far down a sheet of A4 the text may go, as a multiple of its width. */
const LOWEST = 276 / 210;

const text = useTemplateRef('text');

/** The type is as large as keeps the regulation on one page. */
async function fit(): Promise<void> {
  await document.fonts.ready;
  const element = text.value;
  const sheet = element?.parentElement?.getBoundingClientRect();
  if (!element || !sheet) return;
  for (let size = POINTS.largest; size >= POINTS.smallest; size -= POINTS.step) {
    element.style.fontSize = `${size}pt`;
    if (element.getBoundingClientRect().bottom <= sheet.top + LOWEST * sheet.width) return;
  }
}

onUpdated(fit);
</script>

<template>
  <div ref="text">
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
