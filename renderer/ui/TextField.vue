<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';
import FormField, { type FieldProps } from './FormField.vue';

const { type = 'text', autofocus } = defineProps<
  FieldProps & { type?: 'text' | 'search'; placeholder?: string; autofocus?: boolean }
>();
const text = defineModel<string>({ required: true });
const input = useTemplateRef('input');

function focus(): void {
  input.value?.focus();
  input.value?.select();
}

onMounted(() => autofocus && focus());
defineExpose({ focus });
</script>

<template>
  <FormField v-slot="{ control }" :label :name :hint :hide-label>
    <input ref="input" v-model="text" v-bind="control" class="input" :type :placeholder />
  </FormField>
</template>
