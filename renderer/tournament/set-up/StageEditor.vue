<!-- A plan stage by stage, for a regulation that none of the usual plans fits. -->
<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { computed } from 'vue';
import type { StageOptions } from '#club/tournaments/format-choices';
import type { Plan, StagePlan } from '#engine/tournament/plan';
import type { FormatKind } from '#engine/tournament/stage';
import type { Layout } from '#engine/tournament/vocabulary';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import CheckField from '@/ui/CheckField.vue';
import SelectField from '@/ui/SelectField.vue';
import type { Option } from '@/ui/vocabulary';
import LayoutFields from './LayoutFields.vue';
import StageFields from './StageFields.vue';

const { tournamentId, plan } = defineProps<{ tournamentId: number; plan: Plan }>();
const emit = defineEmits<{ change: [plan: Plan] }>();

const { data: offered } = liveQuery('tournaments.planOptions', () => ({ tournamentId }));

/** One that has just been added has no options until it is stored. */
const stages = computed(() =>
  plan.flatMap((stage, index) => {
    const options = offered.value?.stages[index];
    return options ? { ...stage, options } : [];
  }),
);

function kindsOf({ formats }: StageOptions, current: FormatKind): Option<FormatKind>[] {
  const kinds = new Set([...formats.map(({ kind }) => kind), current]);
  return [...kinds].map((value) => ({ value, label: t(`formats.kinds.${value}`) }));
}

function change(index: number, changes: Partial<StagePlan>): void {
  emit(
    'change',
    plan.map((stage, at) => (at === index ? { ...stage, ...changes } : stage)),
  );
}

function chooseKind(index: number, { formats }: StageOptions, kind: FormatKind): void {
  const format = formats.find((each) => each.kind === kind);
  // Where everyone goes on, the stage before is mostly played for its points.
  if (format) change(index, { format, carried: plan[index - 1]?.qualifiers === null });
}

function layOut(index: number, layout: Layout | undefined): void {
  const format = plan[index]?.format;
  if (format?.kind === 'knockout') change(index, { format: { ...format, layout } });
}
</script>

<template>
  <ol class="stack tight">
    <li v-for="({ format, carried, options }, index) in stages" :key="index">
      <fieldset class="stack tight" :aria-label="t('formats.stage.number', { number: index + 1 })">
        <div class="row top">
          <SelectField
            class="kind"
            :label="t('formats.stage.number', { number: index + 1 })"
            :hint="options.drawn ? t('formats.stage.drawn') : undefined"
            :options="kindsOf(options.drawn ? { ...options, formats: [] } : options, format.kind)"
            :model-value="format.kind"
            @update:model-value="chooseKind(index, options, $event)"
          />
          <StageFields
            :plan
            :only="index"
            :has-table="options.hasTable"
            @change="emit('change', $event)"
          >
            <CheckField
              v-if="options.canCarry"
              :label="t('formats.stage.carried')"
              :model-value="carried ?? false"
              @update:model-value="change(index, { carried: $event })"
            />
            <CheckField
              v-if="options.places.length > 0 && !options.drawn"
              :label="t('formats.layout.byHand')"
              :model-value="'layout' in format && !!format.layout"
              @update:model-value="layOut(index, $event ? options.usualLayout : undefined)"
            />
          </StageFields>
        </div>
        <LayoutFields
          v-if="'layout' in format && format.layout"
          :disabled="options.drawn"
          :places="options.places"
          :model-value="format.layout"
          @update:model-value="layOut(index, $event)"
        />
      </fieldset>
      <AppButton
        v-if="options.without"
        class="remove"
        variant="quiet"
        :icon="X"
        :label="t('formats.stage.remove', { number: index + 1 })"
        @click="emit('change', options.without)"
      />
    </li>
  </ol>
  <div v-if="offered?.longer">
    <AppButton :icon="Plus" @click="emit('change', offered.longer)">
      {{ t('formats.stage.add') }}
    </AppButton>
  </div>
</template>

<style scoped>
li {
  display: flex;
  align-items: flex-start;
  padding: var(--space-2) 0 var(--space-2) var(--space-3);
  border-left: 3px solid var(--rule);
}

fieldset {
  flex: 1;
}

.kind {
  flex: 1 1 12rem;
}
</style>
