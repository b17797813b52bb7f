<!-- A sheet of paper on the baize. It belongs in the felt's `panel` slot, or in a `TableMiddle`. -->
<script setup lang="ts">
import { useId } from 'vue';

defineProps<{ title: string }>();
const titleId = useId();
</script>

<template>
  <section class="panel paper" tabindex="0" :aria-labelledby="titleId">
    <h2 :id="titleId" aria-live="polite">{{ title }}</h2>
    <slot />
  </section>
</template>

<style scoped>
.panel {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  max-width: 76cqw;
  max-height: 62cqh;
  padding: var(--space-2) var(--space-4);
  overflow: auto;
  box-shadow: var(--shadow-raised);
  animation: laid-down calc(var(--beat) * 0.3) ease-out;
}

.middle > .panel {
  z-index: 2;
  max-height: 100cqh;
  padding-inline: var(--space-2);
  pointer-events: auto;
}

h2 {
  font-size: var(--text-lg);
}

@keyframes laid-down {
  from {
    opacity: 0;
  }
}
</style>
