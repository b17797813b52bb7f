<!-- The house rules of one game. -->
<script setup lang="ts">
import type { RuleField as Field, RuleValue } from '#engine/game/definition';
import type { Rules } from '#engine/games/rules';
import { valuesOf } from './choices';
import RuleField from './RuleField.vue';

defineProps<{ fields: readonly Field[]; within: string }>();
const rules = defineModel<Rules>({ required: true });

function change({ rule }: Field, value: RuleValue | undefined): void {
  rules.value = { ...rules.value, [rule]: value };
}
</script>

<template>
  <div class="house">
    <RuleField
      v-for="field in fields"
      :key="field.rule"
      :class="field.type"
      :field
      :within
      :model-value="valuesOf(rules)[field.rule] ?? undefined"
      @update:model-value="change(field, $event)"
    />
  </div>
</template>

<style scoped>
.house {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-3);
}

.house > * {
  flex: 1 1 14rem;
}

.house > .switch {
  flex-basis: 100%;
}
</style>
