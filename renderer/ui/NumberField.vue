<!--
  Its value is null while it is empty, and NaN, which no command takes, while it cannot be read.
  Chromium's own field would follow the system's decimal mark, and drop the other without a word.
-->
<script setup lang="ts">
import { ref, watch } from 'vue';
import FormField, { type FieldProps } from './FormField.vue';
import { parseNumber, showNumber } from './typed-number';

/** The limits hold the arrow keys. The main process says what is out of range. */
const {
  min = -Infinity,
  max = Infinity,
  step = 1,
  written = showNumber,
} = defineProps<
  FieldProps & {
    min?: number;
    max?: number;
    step?: number;
    placeholder?: string;
    written?: (value: number) => string;
  }
>();
const number = defineModel<number | null>({ required: true });

const text = ref('');
const fault = ref<string>();
let isTyping = false;

function show(): void {
  text.value = number.value === null ? '' : written(number.value);
  fault.value = undefined;
}

function onInput(): void {
  const reading = parseNumber(text.value);
  isTyping = true;
  fault.value = undefined;
  number.value = 'value' in reading ? reading.value : NaN;
}

function onDone(): void {
  const reading = parseNumber(text.value);
  isTyping = false;
  if ('fault' in reading) fault.value = reading.fault;
  else if (reading.value !== number.value) show();
}

function stepBy(steps: number, { target }: KeyboardEvent): void {
  const next = Math.min(max, Math.max(min, (number.value || 0) + steps * step));
  text.value = written(next);
  onInput();
  target?.dispatchEvent(new Event('change', { bubbles: true }));
}

watch(
  () => (number.value === null ? '' : written(number.value)),
  () => {
    if (!isTyping && !Number.isNaN(number.value)) show();
  },
  { immediate: true },
);
</script>

<template>
  <FormField v-slot="{ control }" :label :name :hint :hide-label :fault>
    <input
      v-model="text"
      v-bind="control"
      class="input"
      role="spinbutton"
      inputmode="decimal"
      autocomplete="off"
      :aria-valuenow="Number.isFinite(number) ? Number(number) : undefined"
      :placeholder
      @input="onInput"
      @change="onDone"
      @blur="onDone"
      @keydown.enter="onDone"
      @keydown.up.prevent="stepBy(1, $event)"
      @keydown.down.prevent="stepBy(-1, $event)"
    />
  </FormField>
</template>

<style scoped>
input {
  width: 7.5rem;
  max-width: 100%;
}
</style>
