<!-- Says how to fill an empty screen. The slot holds the buttons that do it. -->
<script setup lang="ts">
defineProps<{ title: string; text?: string }>();
</script>

<template>
  <div class="empty stack">
    <h2>{{ title }}</h2>
    <p v-if="text" class="muted">{{ text }}</p>
    <div v-if="$slots.default" class="row"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  gap: var(--space-3);
  padding: var(--space-7) var(--space-5);
  border: 2px dashed var(--rule);
  border-radius: var(--radius-lg);
  text-align: center;
}

p {
  max-width: 36rem;
}

.row {
  justify-content: center;
}
</style>
