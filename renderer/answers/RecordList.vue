<script setup lang="ts">
import { t } from '@/app/words';
import type { RecordCard } from './record-lines';

defineProps<{ card: RecordCard }>();
</script>

<template>
  <section class="paper">
    <h2>{{ card.title }}</h2>
    <ol>
      <li v-for="(line, index) in card.lines" :key="index" :class="{ first: line.rank === 1 }">
        <span class="rank muted">{{ line.rank }}</span>
        <div class="who">
          <RouterLink v-if="line.to" class="name" :to="line.to">{{ line.name }}</RouterLink>
          <span v-else class="name">{{ line.name }}</span>
          <p v-if="line.detail" class="detail muted">{{ line.detail }}</p>
          <p v-if="line.links" class="detail muted folds">
            <RouterLink
              v-for="(link, at) in line.links"
              :key="at"
              :to="link.to"
              :title="link.title"
            >
              {{ link.text }}
            </RouterLink>
          </p>
        </div>
        <span class="figure">{{ line.figure }}</span>
      </li>
    </ol>
    <p v-if="card.more > 0" class="more muted">
      {{ t('answers.records.more', { count: card.more }) }}
    </p>
  </section>
</template>

<style scoped>
h2 {
  padding-bottom: var(--space-2);
  border-bottom: 2px solid var(--ink);
  font-size: var(--text-lg);
}

li {
  position: relative;
  display: flex;
  align-items: center;
  gap: var(--space-3);
  min-height: var(--target);
  padding: var(--space-1) 0;
}

li + li {
  border-top: 1px solid var(--rule);
}

li:has(a.name):hover {
  background: var(--paper-shaded);
}

a.name::after {
  position: absolute;
  inset: 0;
  content: '';
}

.who {
  flex: 1;
  min-width: 0;
}

.first .name {
  font-weight: 700;
}

.detail,
.more {
  font-size: var(--text-sm);
}

.detail a {
  display: inline-block;
  padding: 2px var(--space-2) 2px 0;
}

.figure {
  font: 600 var(--text-lg) var(--font-heading);
  white-space: nowrap;
}

.first .figure {
  color: var(--coins-ink);
  font-size: var(--text-xl);
}
</style>
