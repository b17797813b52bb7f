<!-- One of a few options, all in sight: a row of buttons, or cards where they have hints. -->
<script setup lang="ts" generic="Value">
import FieldError from './FieldError.vue';
import { useField } from './form';
import type { FieldProps } from './FormField.vue';
import type { Option } from './vocabulary';

const { name } = defineProps<FieldProps & { options: readonly Option<Value>[] }>();
const chosen = defineModel<Value>({ required: true });
const { id, error } = useField(() => name);
</script>

<template>
  <fieldset :id tabindex="-1" class="choice">
    <legend :class="{ 'visually-hidden': hideLabel }">{{ label }}</legend>
    <div class="options">
      <label v-for="(option, index) in options" :key="index" :class="{ described: option.hint }">
        <input
          v-model="chosen"
          type="radio"
          :name="id"
          :value="option.value"
          :disabled="option.disabled"
        />
        <span>
          <span class="label">{{ option.label }}</span>
          <span v-if="option.hint" class="hint muted">{{ option.hint }}</span>
        </span>
      </label>
    </div>
    <FieldError v-if="error" class="note" :text="error" />
    <p v-else-if="hint" class="note hint muted">{{ hint }}</p>
  </fieldset>
</template>

<style scoped>
.choice {
  position: relative;
  outline: none;
}

legend {
  margin-bottom: var(--space-1);
  font-weight: 600;
}

.options {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
}

label {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: var(--target);
  padding: var(--space-1) var(--space-3);
  border: 1px solid var(--rule-strong);
  border-radius: var(--radius);
  background: var(--paper);
  color: var(--ink);
  cursor: pointer;
}

label:has(:checked) {
  border-color: var(--clubs-ink);
  background: var(--clubs-wash);
  box-shadow: inset 0 0 0 1px var(--clubs-ink);
}

label:has(:focus-visible) {
  outline: 3px solid var(--focus);
  outline-offset: 1px;
}

label:has(:disabled) {
  opacity: 0.55;
  cursor: default;
}

input {
  width: 18px;
  height: 18px;
  outline: none;
}

.described {
  flex: 1 1 13rem;
  align-items: flex-start;
  padding-block: var(--space-2);
}

.described input {
  margin-top: 3px;
}

.described .label {
  font-weight: 600;
}

.hint {
  display: block;
  font-size: var(--text-sm);
}

.note {
  margin-top: var(--space-1);
}
</style>
