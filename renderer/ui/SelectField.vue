<script setup lang="ts" generic="Value">
import FormField, { type FieldProps } from './FormField.vue';
import type { Option } from './vocabulary';

defineProps<FieldProps & { options: readonly Option<Value>[] }>();
const chosen = defineModel<Value>({ required: true });
</script>

<template>
  <FormField v-slot="{ control }" :label :name :hint :hide-label>
    <select v-model="chosen" v-bind="control" class="input">
      <option
        v-for="(option, index) in options"
        :key="index"
        :value="option.value"
        :disabled="option.disabled"
      >
        {{ option.label }}
      </option>
    </select>
  </FormField>
</template>
