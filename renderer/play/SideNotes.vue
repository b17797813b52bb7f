<!-- Beside a table that keeps no score, in the sheet's place. -->
<script setup lang="ts">
defineProps<{ title: string }>();
</script>

<template>
  <section class="notes paper stack tight" tabindex="0" :aria-label="title">
    <h1>{{ title }}</h1>
    <slot />
  </section>
</template>

<style scoped>
.notes {
  flex: 1;
  min-height: 0;
  padding: var(--space-3) var(--space-4);
  overflow: auto;
}

h1 {
  font-size: var(--text-lg);
}
</style>
