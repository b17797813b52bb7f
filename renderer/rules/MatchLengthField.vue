<script setup lang="ts">
import { computed } from 'vue';
import type { MatchLength, Rules } from '#engine/games/rules';
import { liveQuery } from '@/app/live-query';
import { say, t } from '@/app/words';
import NumberField from '@/ui/NumberField.vue';
import SelectField from '@/ui/SelectField.vue';
import { withAnyGoal } from './choices';
import LaterGames from './LaterGames.vue';

const { rules } = defineProps<{ rules: Rules }>();
const length = defineModel<MatchLength>({ required: true });

const KINDS = ['one-game', 'best-of-three', 'best-of', 'two-games', 'fixed-deals', 'list'] as const;

function starting(kind: MatchLength['kind']): MatchLength {
  switch (kind) {
    case 'best-of-three':
      return { kind, deciderTarget: null };
    case 'best-of':
      return { kind, games: 5, deciderTarget: null };
    case 'fixed-deals':
      return { kind, deals: 4 };
    case 'list':
      return { kind, later: [rules, rules] };
    default:
      return { kind };
  }
}

const options = computed(() =>
  KINDS.map((value) => ({ value, label: t(`rules.lengths.${value}`) })),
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
      @update:model-value="length = starting($event)"
    />
    <NumberField
      v-if="length.kind === 'best-of'"
      :model-value="length.games || null"
      name="length.games"
      :label="t('rules.most-games')"
      :min="3"
      :step="2"
      @update:model-value="length = { ...length, games: $event ?? 0 }"
    />
    <NumberField
      v-if="'deciderTarget' in length && onPaper?.deciderLabel"
      :model-value="length.deciderTarget"
      name="length.deciderTarget"
      :label="say(onPaper.deciderLabel)"
      :placeholder="String(rules.target)"
      :min="1"
      @update:model-value="length = { ...length, deciderTarget: $event }"
    />
    <NumberField
      v-if="length.kind === 'fixed-deals'"
      :model-value="length.deals || null"
      name="length.deals"
      :label="t('rules.deals')"
      :min="1"
      @update:model-value="length = { kind: 'fixed-deals', deals: $event ?? 0 }"
    />
    <LaterGames
      v-if="length.kind === 'list'"
      class="list"
      :first="rules"
      :model-value="length.later"
      @update:model-value="length = { kind: 'list', later: $event }"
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

.length > .list {
  flex-basis: 100%;
}
</style>
