<script setup lang="ts">
import type { Component } from 'vue';
import { coloursOf, type Tone } from './vocabulary';

defineProps<{ tone?: Tone; icon?: Component }>();
</script>

<template>
  <span class="badge" :style="tone && coloursOf(tone)">
    <component :is="icon" v-if="icon" aria-hidden="true" />
    <slot />
  </span>
</template>

<style scoped>
.badge {
  display: inline-flex;
  align-items: center;
  gap: var(--space-1);
  padding: 1px var(--space-3);
  border-radius: 1rem;
  background: var(--paper-shaded);
  color: var(--ink-soft);
  font: 600 var(--text-sm) / 1.5 var(--font-body);
  white-space: nowrap;
}
</style>
