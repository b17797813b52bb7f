<script setup lang="ts" generic="Value">
import { useId } from 'vue';
import type { Option } from '@/ui/vocabulary';

defineProps<{ label: string; options: readonly Option<Value>[] }>();
const chosen = defineModel<Value>({ required: true });
const name = useId();
</script>

<template>
  <fieldset>
    <legend class="visually-hidden">{{ label }}</legend>
    <label v-for="option in options" :key="option.label">
      <input v-model="chosen" type="radio" :name :value="option.value" />
      {{ option.label }}
    </label>
  </fieldset>
</template>

<style scoped>
label {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  min-height: var(--target);
  padding: 0 var(--space-3);
  border-radius: var(--radius);
  cursor: pointer;
}

label:hover {
  background: var(--hover);
}

label:has(:checked) {
  background: var(--clubs-wash);
  font-weight: 600;
}
</style>
