<!-- Its value is null while it is empty. The main process says what is out of range. -->
<script setup lang="ts">
import { computed } from 'vue';
import FormField, { type FieldProps } from './FormField.vue';

defineProps<FieldProps & { min?: number; max?: number; step?: number; placeholder?: string }>();
const number = defineModel<number | null>({ required: true });

const typed = computed({
  get: (): number | string => number.value ?? '',
  set: (value) => (number.value = typeof value === 'number' ? value : null),
});
</script>

<template>
  <FormField v-slot="{ control }" :label :name :hint :hide-label>
    <input
      v-model="typed"
      v-bind="control"
      class="input"
      type="number"
      :min
      :max
      :step
      :placeholder
    />
  </FormField>
</template>

<style scoped>
input {
  max-width: 7.5rem;
}
</style>
