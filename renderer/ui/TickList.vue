<!-- Any number of a few things, under one heading. -->
<script setup lang="ts" generic="Value">
import CheckField from './CheckField.vue';
import FieldError from './FieldError.vue';
import { useField } from './form';
import type { Option } from './vocabulary';

const { name } = defineProps<{ label: string; name: string; options: readonly Option<Value>[] }>();
const ticked = defineModel<readonly Value[]>({ required: true });
const { id, error } = useField(() => name);

function tick(value: Value, isTicked: boolean): void {
  const others = ticked.value.filter((other) => other !== value);
  ticked.value = isTicked ? [...others, value] : others;
}
</script>

<template>
  <fieldset :id tabindex="-1">
    <legend>{{ label }}</legend>
    <slot />
    <div class="scroll-box options">
      <CheckField
        v-for="option in options"
        :key="String(option.value)"
        :label="option.label"
        :hint="option.hint"
        :model-value="ticked.includes(option.value)"
        @update:model-value="tick(option.value, $event)"
      />
    </div>
    <FieldError :text="error" />
  </fieldset>
</template>

<style scoped>
fieldset {
  outline: none;
  overflow-wrap: anywhere;
}

legend {
  padding-bottom: var(--space-1);
  font-weight: 600;
}

.options {
  max-height: 20rem;
  padding-inline: var(--space-1);
}
</style>
