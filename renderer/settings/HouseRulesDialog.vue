<script setup lang="ts">
import { computed, reactive, ref } from 'vue';
import type { GameKind, Rules } from '#engine/games/rules';
import { t } from '@/app/words';
import { fieldsIn, useGames } from '@/rules/choices';
import HouseFields from '@/rules/HouseFields.vue';
import { nameOfGame } from '@/score/wording';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import SelectField from '@/ui/SelectField.vue';

const emit = defineEmits<{ close: [] }>();

const games = useGames();
const form = useForm();
const kind = ref<GameKind>();
const changed = reactive(new Map<GameKind, Rules>());

const fieldsOf = (rules: Rules): ReturnType<typeof fieldsIn> =>
  fieldsIn(games.all, rules, ['house', 'card-table']);
const choices = computed(() => games.all.filter(({ usual }) => fieldsOf(usual).length > 0));
const chosen = computed(
  () => choices.value.find((each) => each.kind === kind.value) ?? choices.value[0],
);
const rules = computed(
  () => chosen.value && (changed.get(chosen.value.kind) ?? chosen.value.usual),
);

async function apply(): Promise<void> {
  const isDone =
    changed.size === 0 || (await form.send('rules.setHouse', { games: [...changed.values()] })).ok;
  if (isDone) emit('close');
}
</script>

<template>
  <FormDialog
    :title="t('house.title')"
    :form
    :action="t('app.applyChange')"
    @submit="apply"
    @close="emit('close')"
  >
    <p class="muted">{{ t('house.about') }}</p>
    <template v-if="chosen && rules">
      <SelectField
        :model-value="chosen.kind"
        :label="t('rules.game')"
        :options="choices.map((each) => ({ value: each.kind, label: nameOfGame(each.kind) }))"
        @update:model-value="kind = $event"
      />
      <HouseFields
        :model-value="rules"
        :fields="fieldsOf(rules)"
        within="games"
        @update:model-value="changed.set(chosen.kind, $event)"
      />
    </template>
  </FormDialog>
</template>
