<script setup lang="ts">
import { Check } from '@lucide/vue';
import SideName from '@/ui/SideName.vue';
import type { Entry } from './pages';

defineProps<{ columns: readonly (readonly Entry[])[] }>();
</script>

<template>
  <div class="columns">
    <ul v-for="(entries, index) in columns" :key="index">
      <li v-for="({ label, isTable, caption, lines }, at) in entries" :key="at">
        <div class="heading">
          <span class="label" :class="{ table: isTable, word: !Number(label) }">{{ label }}</span>
          <span v-if="caption" class="caption">{{ caption }}</span>
        </div>
        <div class="lines" :class="{ several: lines.length > 1 }">
          <template v-for="({ name, note, aside, value, marked }, line) in lines" :key="line">
            <p>
              <span class="name"><SideName :name /></span>
              <Check v-if="marked" class="mark" aria-hidden="true" />
              <span class="aside">{{ aside }}</span>
              <strong v-if="value" class="value">{{ value }}</strong>
            </p>
            <div v-if="note" class="note">{{ note }}</div>
          </template>
        </div>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.8em;
}

li {
  display: flex;
  align-items: center;
  gap: 0.45em;
  border-bottom: 0.03em solid rgb(255 255 255 / 55%);
}

li:last-child {
  border: 0;
}

.heading {
  display: grid;
  flex: none;
}

.caption {
  width: calc(13 * var(--unit));
  font-size: calc(3 * var(--unit));
  text-align: center;
  white-space: nowrap;
}

.label {
  min-width: calc(13 * var(--unit));
  color: var(--gold);
  font-weight: 700;
  text-align: center;
}

.label.word {
  font-size: 0.75em;
}

.label.table {
  border-radius: 0.15em;
  background: var(--on-baize);
  color: var(--baize-deep);
  font-size: 1.55em;
  line-height: 1.3;
}

.lines {
  flex: 1;
  min-width: 0;
}

p {
  display: flex;
  align-items: center;
  gap: 0.3em;
  height: calc(7.9 * var(--unit));
}

/* The sides of one match stand closer to each other than to the next match. */
.several {
  padding-block: calc(0.9 * var(--unit));
}

.several p {
  height: calc(7 * var(--unit));
}

.name {
  min-width: 0;
  max-height: calc(7 * var(--unit));
  line-height: 1.05;
  font-weight: 600;
}

.note {
  height: calc(4.95 * var(--unit));
  margin-top: calc(-1 * var(--unit));
  color: var(--on-baize-soft);
  font-size: calc(3.9 * var(--unit));
  line-height: 1.1;
  white-space: nowrap;
}

.mark,
.value {
  color: var(--gold);
}

.aside {
  flex: none;
  margin-left: auto;
  color: var(--on-baize-soft);
  font-size: 0.75em;
}

.value {
  flex: none;
  min-width: 1.8em;
  text-align: right;
}
</style>
