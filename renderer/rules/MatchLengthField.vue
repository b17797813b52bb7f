<script setup lang="ts">
import { computed } from 'vue';
import type { Rules } from '#engine/games/rules';
import { MATCH_LENGTHS, type MatchLength } from '#engine/vocabulary';
import { liveQuery } from '@/app/live-query';
import { say, t } from '@/app/words';
import NumberField from '@/ui/NumberField.vue';
import SelectField from '@/ui/SelectField.vue';
import { withAnyGoal } from './choices';

const { rules } = defineProps<{ rules: Rules }>();
const length = defineModel<MatchLength>({ required: true });

const STARTING: Record<MatchLength['kind'], MatchLength> = {
  'one-game': { kind: 'one-game' },
  'best-of-three': { kind: 'best-of-three', deciderTarget: null },
  'two-games': { kind: 'two-games' },
  'fixed-deals': { kind: 'fixed-deals', deals: 4 },
};

const options = computed(() =>
  MATCH_LENGTHS.map((value) => ({ value, label: t(`rules.lengths.${value}`) })),
);
const { data: onPaper } = liveQuery('rules.onPaper', () => withAnyGoal(rules));
</script>

<template>
  <div class="length">
    <SelectField
      class="kind"
      :model-value="length.kind"
      name="length"
      :label="t('rules.length')"
      :options
      @update:model-value="length = STARTING[$event]"
    />
    <NumberField
      v-if="length.kind === 'best-of-three' && onPaper?.deciderLabel"
      :model-value="length.deciderTarget"
      name="length.deciderTarget"
      :label="say(onPaper.deciderLabel)"
      :placeholder="String(rules.target)"
      :min="1"
      @update:model-value="length = { kind: 'best-of-three', deciderTarget: $event }"
    />
    <NumberField
      v-if="length.kind === 'fixed-deals'"
      :model-value="length.deals || null"
      name="length.deals"
      :label="t('rules.deals')"
      :min="1"
      @update:model-value="length = { kind: 'fixed-deals', deals: $event ?? 0 }"
    />
  </div>
</template>

<style scoped>
.length {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-3);
}

.length > * {
  flex: 1 1 10rem;
}

.length > .kind {
  flex: 2 1 15rem;
}
</style>
