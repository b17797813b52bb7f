<!-- One rule, as its game describes the field. -->
<script setup lang="ts">
import type { RuleField, RuleValue } from '#engine/game/definition';
import { say } from '@/app/words';
import CheckField from '@/ui/CheckField.vue';
import NumberField from '@/ui/NumberField.vue';
import SelectField from '@/ui/SelectField.vue';

defineProps<{ field: RuleField; within: string }>();
const value = defineModel<RuleValue | undefined>({ required: true });
</script>

<template>
  <NumberField
    v-if="field.type === 'number'"
    :model-value="Number(value) || null"
    :name="`${within}.${field.rule}`"
    :label="say(field.label)"
    :min="1"
    @update:model-value="value = $event ?? 0"
  />
  <SelectField
    v-else-if="field.type === 'choice'"
    v-model="value"
    :name="`${within}.${field.rule}`"
    :label="say(field.label)"
    :options="field.options.map((option) => ({ ...option, label: say(option.label) }))"
  />
  <CheckField
    v-else
    :model-value="value === field.on"
    :label="say(field.label)"
    @update:model-value="value = $event ? field.on : field.off"
  />
</template>
