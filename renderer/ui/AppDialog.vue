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
  overflow: auto;
  background: var(--backdrop);
}

.dialog.paper {
  width: min(36rem, 100%);
  margin: auto;
  padding: var(--space-5);
  border-color: var(--rule-strong);
  outline: none;
  box-shadow: var(--shadow-raised);
}

.dialog.wide {
  width: min(58rem, 100%);
}
</style>
