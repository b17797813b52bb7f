<!-- A short menu of games: the two first ones and those that the club uses. The rest are a click away. -->
<script setup lang="ts" generic="Value extends string | null">
import { NotebookPen, Spade } from '@lucide/vue';
import { computed, ref, useTemplateRef, watch } from 'vue';
import type { GameChoice } from '#club/games/rules';
import { t } from '@/app/words';
import { aboutGame, nameOfGame } from '@/score/wording';
import AppButton from '@/ui/AppButton.vue';
import AppDialog from '@/ui/AppDialog.vue';
import BigChoice from '@/ui/BigChoice.vue';
import type { FieldProps } from '@/ui/FormField.vue';
import SelectField from '@/ui/SelectField.vue';
import type { Option } from '@/ui/vocabulary';
import { useGames } from './choices';
import OwnGameDialog from './OwnGameDialog.vue';

const {
  by,
  atTable,
  extra = [],
} = defineProps<
  FieldProps & {
    /** Whether each variant is an entry, or only each game. */
    by: 'kind' | 'game';
    /** All those that can be played at the card table, and no other. */
    atTable?: boolean;
    extra?: readonly Option<Value>[];
  }
>();
const chosen = defineModel<Value>({ required: true });

const ANOTHER = 'another';

const games = useGames();
const step = ref<'menu' | 'others' | 'own'>('menu');

const entries = computed(() => {
  const fitting = games.all.filter(({ hasCardPlay }) => hasCardPlay || !atTable);
  return [...new Map(fitting.map((choice) => [choice[by], choice])).values()];
});
const isListed = (choice: GameChoice): boolean =>
  atTable || choice.isUsual || choice[by] === chosen.value;
const others = computed(() => entries.value.filter((each) => !isListed(each) && !each.isRetired));
const options = computed((): Option<string | null>[] => [
  ...entries.value
    .filter(isListed)
    .map((each) => ({ value: each[by], label: nameOfGame(each[by]) })),
  ...extra,
  ...(atTable ? [] : [{ value: ANOTHER, label: t('games.another') }]),
]);

// The dialog that closes last was not opened from the menu, and cannot hand the focus back to it.
const root = useTemplateRef('root');
watch(step, (now) => now === 'menu' && root.value?.querySelector('select')?.focus(), {
  flush: 'post',
});

function choose(value: string | null): void {
  step.value = value === ANOTHER ? 'others' : 'menu';
  if (value !== ANOTHER) chosen.value = value as Value;
}
</script>

<template>
  <div ref="root">
    <SelectField
      :model-value="step === 'menu' ? chosen : ANOTHER"
      :label
      :name
      :hint
      :options
      @update:model-value="choose"
    />
    <AppDialog v-if="step === 'others'" wide :title="t('games.others')" @close="step = 'menu'">
      <div class="others">
        <BigChoice
          v-for="choice in others"
          :key="choice.kind"
          :icon="Spade"
          :title="nameOfGame(choice[by])"
          :text="aboutGame(choice.kind)"
          @click="choose(choice[by])"
        />
        <BigChoice
          :icon="NotebookPen"
          :title="t('games.define')"
          :text="t('games.defineHint')"
          @click="step = 'own'"
        />
      </div>
      <template #buttons>
        <AppButton @click="step = 'menu'">{{ t('app.cancel') }}</AppButton>
      </template>
    </AppDialog>
    <OwnGameDialog v-if="step === 'own'" @saved="choose" @close="step = 'menu'" />
  </div>
</template>

<style scoped>
.others {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
  gap: var(--space-3);
}
</style>
