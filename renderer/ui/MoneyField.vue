<!-- Typed in the currency's own unit, and held in cents. -->
<script setup lang="ts">
import type { FieldProps } from './FormField.vue';
import NumberField from './NumberField.vue';
import { hundredths, showAmount, withCurrency } from './typed-number';

defineProps<FieldProps & { currency: string | null | undefined }>();
const cents = defineModel<number>({ required: true });
</script>

<template>
  <NumberField
    :label="withCurrency(label, currency)"
    :name
    :hint
    :min="0"
    :step="0.5"
    :written="showAmount"
    :model-value="cents / 100"
    @update:model-value="cents = hundredths($event)"
  />
</template>
