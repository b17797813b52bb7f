<!-- Open for as long as it is rendered: put it under `v-if`. -->
<script setup lang="ts">
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui';

defineProps<{ title: string; wide?: boolean }>();
const emit = defineEmits<{ close: [] }>();
</script>

<template>
  <DialogRoot open @update:open="emit('close')">
    <DialogPortal>
      <DialogOverlay class="dialog-overlay">
        <!-- A stray click outside must not throw away what was typed. -->
        <DialogContent
          class="dialog paper stack"
          :class="{ wide }"
          :aria-describedby="undefined"
          @interact-outside.prevent
        >
          <DialogTitle>{{ title }}</DialogTitle>
          <slot />
          <div v-if="$slots.buttons" class="dialog-buttons row end"><slot name="buttons" /></div>
        </DialogContent>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.dialog-overlay {
  position: fixed;
  inset: 0;
  z-index: var(--layer-dialog);
  display: flex;
  padding: var(--space-4);
  background: var(--backdrop);
}

.dialog.paper {
  width: min(36rem, 100%);
  max-height: 100%;
  margin: auto;
  padding: var(--space-5);
  overflow: auto;
  scroll-padding-bottom: calc(var(--target) + var(--space-7));
  border-color: var(--rule-strong);
  outline: none;
  box-shadow: var(--shadow-raised);
}

.dialog > * {
  flex-shrink: 0;
}

/* The buttons stay in sight while the rest scrolls. */
.dialog .dialog-buttons {
  position: sticky;
  bottom: calc(-1 * var(--space-5));
  z-index: 1;
  margin: calc(-1 * var(--space-2)) calc(-1 * var(--space-5)) calc(-1 * var(--space-5));
  padding: var(--space-2) var(--space-5) var(--space-5);
  background: var(--paper);
}

.dialog.wide {
  width: min(58rem, 100%);
}

@media screen and (height < 32rem) {
  .dialog.paper {
    width: min(58rem, 100%);
  }
}
</style>
