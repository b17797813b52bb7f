<!-- A label, a control and its message. The slot's `control` holds the control's attributes. -->
<script setup lang="ts">
import { computed } from 'vue';
import FieldError from './FieldError.vue';
import { useField } from './form';

export interface FieldProps {
  label: string;
  /** The command's input that it fills, as a refusal would name it. */
  name?: string;
  hint?: string;
  hideLabel?: boolean;
}

const { name, hint, fault } = defineProps<
  FieldProps & { /** What the control itself finds wrong. */ fault?: string }
>();
const { id, error: refused } = useField(() => name);
const error = computed(() => fault ?? refused.value);

const control = computed(() => ({
  id,
  'aria-invalid': error.value !== undefined,
  'aria-describedby': error.value || hint ? `${id}-note` : undefined,
}));
</script>

<template>
  <div class="field">
    <label :for="id" :class="{ 'visually-hidden': hideLabel }">{{ label }}</label>
    <slot :control="control" />
    <FieldError v-if="error" :id="`${id}-note`" :text="error" />
    <p v-else-if="hint" :id="`${id}-note`" class="hint muted">{{ hint }}</p>
  </div>
</template>

<style scoped>
.field {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  min-width: 0;
}

label {
  font-weight: 600;
}

.hint {
  font-size: var(--text-sm);
}
</style>
