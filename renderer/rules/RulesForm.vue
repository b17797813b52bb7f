<!-- The fields of a game's rules, to stand inside a form whose command has a `rules` input. -->
<script setup lang="ts">
import { computed, watch } from 'vue';
import type { RuleField as Field, RuleValue } from '#engine/game/definition';
import type { GameKind, Rules } from '#engine/games/rules';
import { isOwnGame, kindOf } from '#engine/vocabulary';
import { send } from '@/app/send';
import { t } from '@/app/words';
import { aboutGame } from '@/score/wording';
import AppButton from '@/ui/AppButton.vue';
import { choiceOf, fieldsIn, useGames, valuesOf } from './choices';
import GameField from './GameField.vue';
import HouseFields from './HouseFields.vue';
import RuleField from './RuleField.vue';

const {
  atTable,
  noTarget,
  onlySeating,
  name = 'rules',
} = defineProps<{
  /** Where in the command's input these rules go. */
  name?: string;
  /** Of the menu of games. */
  label?: string;
  /** Only games with card play, and with the house rules that matter when the cards are on the screen. */
  atTable?: boolean;
  /** For a match of fixed deals, which has no target. */
  noTarget?: boolean;
  /** For a blank sheet. */
  onlySeating?: boolean;
}>();
const rules = defineModel<Rules>({ required: true });

const games = useGames();
const kind = computed(() => kindOf(rules.value));
const values = computed(() => valuesOf(rules.value));

const sections = (...wanted: (Field['section'] | false)[]): Field[] =>
  fieldsIn(games.all, rules.value, wanted);
const inSight = computed(() =>
  onlySeating ? sections('seating') : sections('seating', 'main', !noTarget && 'goal'),
);
const houseRules = computed(() => (onlySeating ? [] : sections('house', atTable && 'card-table')));

// A form that starts from an earlier event has that event's rules, which the club may have changed.
const ofClub = computed(() => choiceOf(games.all, rules.value)?.house ?? {});
const departs = computed(() =>
  houseRules.value.some(
    ({ rule }) => rule in ofClub.value && ofClub.value[rule] !== values.value[rule],
  ),
);

/** The main process fills in what is usual for the chosen game. */
async function choose(chosen: GameKind): Promise<void> {
  const usual = await send('rules.usual', { kind: chosen, before: rules.value });
  if (usual.ok) rules.value = usual.value;
}

// Undo can take away the club's own game that was chosen.
watch(
  () => games.all,
  ([first, ...others]) => {
    const isGone = isOwnGame(kind.value) && !others.some((each) => each.kind === kind.value);
    if (first && isGone) void choose(first.kind);
  },
);

function change({ rule }: Field, value: RuleValue | undefined): void {
  rules.value = { ...rules.value, [rule]: value };
}
</script>

<template>
  <div class="rules">
    <div class="fields">
      <GameField
        class="game"
        :model-value="kind"
        by="kind"
        :name
        :label="label ?? t('rules.game')"
        :hint="aboutGame(kind)"
        :at-table
        @update:model-value="choose"
      />
      <RuleField
        v-for="field in inSight"
        :key="field.rule"
        :field
        :within="name"
        :model-value="values[field.rule] ?? undefined"
        @update:model-value="change(field, $event)"
      />
    </div>

    <details v-if="houseRules.length > 0">
      <summary>{{ t('rules.house-rules') }}</summary>
      <HouseFields v-model="rules" :fields="houseRules" :within="name" />
    </details>
    <p v-if="departs" class="row muted">
      {{ t('house.departs') }}
      <AppButton variant="quiet" @click="rules = { ...rules, ...ofClub }">{{
        t('house.restore')
      }}</AppButton>
    </p>
  </div>
</template>

<style scoped>
.fields {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-3);
}

.fields > * {
  flex: 1 1 9rem;
}

.fields > .game {
  flex: 2.5 1 15rem;
}
</style>
