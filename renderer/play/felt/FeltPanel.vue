<!-- A sheet of paper laid on the baize. -->
<script setup lang="ts">
import { useId } from 'vue';

defineProps<{ title: string; /** Leaves the tricks in view. */ aside?: boolean }>();
const titleId = useId();
</script>

<template>
  <section class="panel paper" :class="{ aside }" :aria-labelledby="titleId">
    <h2 :id="titleId" aria-live="polite">{{ title }}</h2>
    <slot />
  </section>
</template>

<style scoped>
.panel {
  position: absolute;
  z-index: 2;
  top: 50%;
  left: 50%;
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  width: max-content;
  max-width: 100%;
  max-height: 100%;
  padding-block: var(--space-3);
  overflow: auto;
  box-shadow: var(--shadow-raised);
  translate: -50% -50%;
  animation: laid-down calc(var(--beat) * 0.3) ease-out;
}

.aside {
  left: 0;
  width: 31cqw;
  translate: 0 -50%;
}

h2 {
  max-width: 44rem;
}

@keyframes laid-down {
  from {
    opacity: 0;
  }
}
</style>
