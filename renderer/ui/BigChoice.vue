<!-- A large button that says where it leads. -->
<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; title: string; text: string; primary?: boolean }>();
</script>

<template>
  <button class="choice paper" :class="{ primary }" type="button">
    <span class="title"><component :is="icon" aria-hidden="true" />{{ title }}</span>
    <span class="text folds">{{ text }}</span>
  </button>
</template>

<style scoped>
.choice {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  padding: var(--space-4);
  border-color: var(--rule-strong);
  text-align: left;
}

.choice:hover {
  background-image: linear-gradient(var(--hover), var(--hover));
}

.title {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  font: 600 var(--text-lg) / 1.2 var(--font-heading);
}

.text {
  color: var(--ink-soft);
  font-size: var(--text-sm);
}

.primary {
  border-color: var(--primary);
  background-color: var(--primary);
}

.primary,
.primary .text {
  color: var(--on-baize);
}
</style>
