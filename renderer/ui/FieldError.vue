<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';

defineProps<{ text?: string }>();
</script>

<template>
  <p v-if="text" class="field-error" role="alert">
    <TriangleAlert aria-hidden="true" />
    <span>{{ text }}</span>
  </p>
</template>

<style scoped>
.field-error {
  display: flex;
  gap: var(--space-2);
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius);
  background: var(--cups-wash);
  color: var(--cups-ink);
  font-weight: 600;
}

svg {
  margin-top: 0.1em;
}
</style>
