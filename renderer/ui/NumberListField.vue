<!-- Several numbers on one line. While it cannot be read it holds a NaN, which no command takes. -->
<script setup lang="ts">
import { ref } from 'vue';
import FormField, { type FieldProps } from './FormField.vue';
import { parseNumbers, showNumbers } from './typed-number';

defineProps<FieldProps>();
const numbers = defineModel<readonly number[]>({ required: true });

const text = ref(showNumbers(numbers.value));
const fault = ref<string>();

function read(isDone: boolean): void {
  const reading = parseNumbers(text.value);
  numbers.value = 'value' in reading ? reading.value : [NaN];
  fault.value = isDone && 'fault' in reading ? reading.fault : undefined;
}
</script>

<template>
  <FormField v-slot="{ control }" :label :name :hint :hide-label :fault>
    <input
      v-model="text"
      v-bind="control"
      class="input"
      @input="read(false)"
      @change="read(true)"
    />
  </FormField>
</template>
