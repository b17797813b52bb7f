<!-- The fields of a game's rules, to stand inside a form whose command has a `rules` input. -->
<script setup lang="ts">
import { computed } from 'vue';
import { SCORINGS, VARIANTS, type Rules, type TresetteRules } from '#engine/vocabulary';
import { send } from '@/app/send';
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';
import CheckField from '@/ui/CheckField.vue';
import NumberField from '@/ui/NumberField.vue';
import SelectField from '@/ui/SelectField.vue';
import { kindOf, type GameKind } from './wording';

defineProps<{
  /** Also offers the house rules that only matter when the cards are on the screen. */
  atTable?: boolean;
  /** For a match of fixed deals, which has no target. */
  noTarget?: boolean;
}>();
const rules = defineModel<Rules>({ required: true });

const app = useAppStore();
const kind = computed(() => kindOf(rules.value));
const tresette = computed(() => (rules.value.game === 'tresette' ? rules.value : null));

const kinds = computed(() =>
  [...VARIANTS, 'truco' as const].map((value) => ({ value, label: t(`rules.games.${value}`) })),
);
const scorings = computed(() =>
  SCORINGS.map((value) => ({ value, label: t(`rules.scorings.${value}`) })),
);

/** The main process fills in what is usual for the chosen game. */
async function choose(chosen: GameKind): Promise<void> {
  const kept = { scoring: app.club?.scoring, ...tresette.value, declarations: undefined };
  const completed = await send(
    'rules.complete',
    chosen === 'truco' ? { game: 'truco' } : { ...kept, game: 'tresette', variant: chosen },
  );
  if (completed.ok) rules.value = completed.value;
}

function change(changes: Partial<TresetteRules>): void {
  if (tresette.value) rules.value = { ...tresette.value, ...changes };
}
</script>

<template>
  <div class="rules">
    <div class="fields">
      <SelectField
        class="game"
        :model-value="kind"
        name="rules"
        :label="t('rules.game')"
        :hint="t(`rules.about.${kind}`)"
        :options="kinds"
        @update:model-value="choose"
      />
      <SelectField
        v-if="tresette"
        :model-value="tresette.scoring"
        name="rules.scoring"
        :label="t('rules.scoring')"
        :options="scorings"
        @update:model-value="change({ scoring: $event })"
      />
      <template v-if="!noTarget">
        <NumberField
          v-if="tresette?.variant === 'chiamata'"
          :model-value="tresette.deals || null"
          name="rules.deals"
          :label="t('rules.deals')"
          :min="1"
          @update:model-value="change({ deals: $event ?? 0 })"
        />
        <NumberField
          v-else
          :model-value="rules.target || null"
          name="rules.target"
          :label="t('rules.target')"
          :min="1"
          @update:model-value="rules = { ...rules, target: $event ?? 0 }"
        />
      </template>
    </div>

    <details v-if="tresette && kind !== 'chiamata'">
      <summary>{{ t('rules.house-rules') }}</summary>
      <CheckField
        :model-value="tresette.declarations"
        :label="t('rules.declarations')"
        @update:model-value="change({ declarations: $event })"
      />
      <CheckField
        :model-value="tresette.credit === 'higher'"
        :label="t('rules.higher-only')"
        @update:model-value="change({ credit: $event ? 'higher' : 'both' })"
      />
      <CheckField
        v-if="atTable && kind === 'two-player'"
        :model-value="tresette.showDraws"
        :label="t('rules.show-draws')"
        @update:model-value="change({ showDraws: $event })"
      />
      <CheckField
        v-if="atTable && kind === 'terziglio'"
        :model-value="tresette.showAside"
        :label="t('rules.show-aside')"
        @update:model-value="change({ showAside: $event })"
      />
    </details>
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
