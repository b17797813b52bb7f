<!-- The few settings that each stage of the chosen format has. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Plan, StagePlan } from '#engine/tournament/plan';
import type { StageFormat } from '#engine/tournament/vocabulary';
import { t } from '@/app/words';
import CheckField from '@/ui/CheckField.vue';
import NumberField from '@/ui/NumberField.vue';

const { plan, only, hasTable } = defineProps<{
  plan: Plan;
  /** In the stage editor: the index of the one stage to show, with its rarer settings too. */
  only?: number;
  hasTable?: boolean;
}>();
const emit = defineEmits<{ change: [plan: Plan] }>();

const isInEditor = computed(() => only !== undefined);
const shown = computed(() =>
  plan
    .map((stage, index) => ({ ...stage, index }))
    .filter(({ index }) => index === (only ?? index)),
);

function roundsLabel({ kind }: StageFormat): string {
  return shown.value.filter(({ format }) => 'rounds' in format).length > 1
    ? t('formats.stage.roundsOf', { name: t(`formats.kinds.${kind}`) })
    : t('tournament.format.rounds');
}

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
  <template v-for="{ format, qualifiers, index } in shown" :key="index">
    <NumberField
      v-if="'rounds' in format"
      :name="isInEditor ? undefined : 'rounds'"
      :min="1"
      :label="roundsLabel(format)"
      :model-value="format.rounds || null"
      @update:model-value="changeFormat(index, { ...format, rounds: $event ?? 0 })"
    />
    <NumberField
      v-if="format.kind === 'round-robin'"
      :name="isInEditor ? undefined : 'groups'"
      :min="1"
      :label="t('tournament.format.groups')"
      :model-value="format.groups || null"
      @update:model-value="changeFormat(index, { ...format, groups: $event ?? 0 })"
    />
    <NumberField
      v-if="'size' in format"
      :min="2"
      :label="t('formats.stage.size')"
      :model-value="format.size || null"
      @update:model-value="changeFormat(index, { ...format, size: $event ?? 0 })"
    />
    <NumberField
      v-if="'advance' in format"
      :min="1"
      :label="t('formats.stage.advance')"
      :model-value="format.advance || null"
      @update:model-value="changeFormat(index, { ...format, advance: $event ?? 0 })"
    />
    <NumberField
      v-if="format.kind === 'knockout' && (index < plan.length - 1 || format.survivors)"
      :min="2"
      :label="t('formats.stage.survivors')"
      :model-value="format.survivors || null"
      @update:model-value="changeFormat(index, { ...format, survivors: $event ?? undefined })"
    />
    <NumberField
      v-if="index < plan.length - 1 && (isInEditor ? hasTable : !plan[index + 1]?.carried)"
      :name="isInEditor ? undefined : 'qualifiers'"
      :placeholder="isInEditor ? t('formats.stage.everyone') : undefined"
      :min="2"
      :label="t('tournament.format.qualifiers')"
      :model-value="qualifiers || null"
      @update:model-value="change(index, { qualifiers: $event ?? (isInEditor ? null : 0) })"
    />
  </template>
  <div class="ticks row">
    <template v-for="{ format, index } in shown" :key="index">
      <CheckField
        v-if="format.kind === 'round-robin'"
        :label="t('tournament.format.returnLeg')"
        :model-value="format.cycles === 2"
        @update:model-value="changeFormat(index, { ...format, cycles: $event ? 2 : 1 })"
      />
      <CheckField
        v-else-if="format.kind === 'knockout' && (format.survivors ?? 1) === 1"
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
      <CheckField
        v-if="isInEditor && format.kind === 'knockout'"
        :label="t('formats.stage.consolation')"
        :model-value="format.consolation ?? false"
        @update:model-value="changeFormat(index, { ...format, consolation: $event })"
      />
    </template>
    <slot />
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
