<!-- The few settings that each stage of the chosen format has. -->
<script setup lang="ts">
import type { Plan, StagePlan } from '#engine/tournament/plan';
import type { StageFormat } from '#engine/tournament/vocabulary';
import { t } from '@/app/words';
import CheckField from '@/ui/CheckField.vue';
import NumberField from '@/ui/NumberField.vue';

const { plan } = defineProps<{ plan: Plan }>();
const emit = defineEmits<{ change: [plan: Plan] }>();

function change(index: number, changes: Partial<StagePlan>): void {
  emit(
    'change',
    plan.map((stage, at) => (at === index ? { ...stage, ...changes } : stage)),
  );
}

function changeFormat(index: number, format: StageFormat): void {
  change(index, { format });
}
</script>

<template>
  <template v-for="({ format, qualifiers }, index) in plan" :key="index">
    <NumberField
      v-if="'rounds' in format"
      name="rounds"
      :min="1"
      :label="t('tournament.format.rounds')"
      :model-value="format.rounds || null"
      @update:model-value="changeFormat(index, { ...format, rounds: $event ?? 0 })"
    />
    <NumberField
      v-if="format.kind === 'round-robin'"
      name="groups"
      :min="1"
      :label="t('tournament.format.groups')"
      :model-value="format.groups || null"
      @update:model-value="changeFormat(index, { ...format, groups: $event ?? 0 })"
    />
    <NumberField
      v-if="index < plan.length - 1"
      name="qualifiers"
      :min="2"
      :label="t('tournament.format.qualifiers')"
      :model-value="qualifiers || null"
      @update:model-value="change(index, { qualifiers: $event ?? 0 })"
    />
  </template>
  <div class="ticks row">
    <template v-for="({ format }, index) in plan" :key="index">
      <CheckField
        v-if="format.kind === 'round-robin'"
        :label="t('tournament.format.returnLeg')"
        :model-value="format.cycles === 2"
        @update:model-value="changeFormat(index, { ...format, cycles: $event ? 2 : 1 })"
      />
      <CheckField
        v-else-if="format.kind === 'knockout'"
        :label="t('tournament.format.thirdPlace')"
        :model-value="format.thirdPlace"
        @update:model-value="changeFormat(index, { ...format, thirdPlace: $event })"
      />
      <CheckField
        v-else-if="format.kind === 'double-elimination'"
        :label="t('tournament.format.secondFinal')"
        :model-value="format.secondFinal"
        @update:model-value="changeFormat(index, { ...format, secondFinal: $event })"
      />
    </template>
  </div>
</template>

<style scoped>
.ticks {
  flex-basis: 100%;
  gap: 0 var(--space-5);
}

.ticks:not(:has(*)) {
  display: none;
}
</style>
