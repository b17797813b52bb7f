<!-- How a game of the club's own is scored. Without a `game` it adds a new one. -->
<script setup lang="ts">
import { computed, reactive, ref } from 'vue';
import type { OwnGameView } from '#club/games/own-games';
import { DIRECTIONS, GOALS, type OwnGameId } from '#engine/vocabulary';
import { t } from '@/app/words';
import ChoiceField from '@/ui/ChoiceField.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import NumberField from '@/ui/NumberField.vue';
import SelectField from '@/ui/SelectField.vue';
import TextField from '@/ui/TextField.vue';
import type { Option } from '@/ui/vocabulary';

const { game } = defineProps<{ game?: OwnGameView }>();
const emit = defineEmits<{ saved: [game: OwnGameId]; close: [] }>();

const DEALS = ['any', 'signed', 'share'] as const;

const form = useForm();
const draft = reactive({
  name: game?.name ?? '',
  sides: game?.sides ?? 2,
  sideSize: game?.sideSize ?? 2,
  share: game?.share ?? null,
  wins: game?.wins ?? 'higher',
  ends: game?.ends ?? 'target',
  target: game?.target ?? null,
  deals: game?.deals ?? null,
});
const deal = ref<(typeof DEALS)[number]>(game?.share ? 'share' : game?.negative ? 'signed' : 'any');

const numbers = (...values: number[]): Option<number>[] =>
  values.map((value) => ({ value, label: String(value) }));
const deals = computed(() =>
  DEALS.map((value) => ({ value, label: t(`games.form.deals.${value}`) })),
);
const goals = computed(() => GOALS.map((value) => ({ value, label: t(`rules.goals.${value}`) })));
const directions = computed(() =>
  DIRECTIONS.map((value) => ({ value, label: t(`games.form.directions.${value}`) })),
);

async function save(): Promise<void> {
  const input = {
    ...draft,
    share: deal.value === 'share' ? (draft.share ?? 0) : null,
    negative: deal.value === 'signed',
  };
  if (game) {
    const changed = await form.send('games.change', { ...input, game: game.game });
    if (changed.ok) emit('saved', game.game);
    return;
  }
  const created = await form.send('games.create', input);
  if (created.ok) emit('saved', created.value);
}
</script>

<template>
  <FormDialog
    wide
    :title="game?.name ?? t('games.define')"
    :form
    :action="t(game ? 'app.applyChange' : 'games.add')"
    @submit="save"
    @close="emit('close')"
  >
    <TextField
      v-model="draft.name"
      name="name"
      :label="t('games.form.name')"
      :hint="game?.isUsed ? t('games.form.inUse') : undefined"
    />
    <div v-if="!game?.isUsed" class="pair">
      <ChoiceField
        v-model="draft.sides"
        :label="t('games.form.sides')"
        :options="numbers(2, 3, 4, 5)"
      />
      <ChoiceField
        v-model="draft.sideSize"
        :label="t('sheet.friendly.side-size')"
        :options="numbers(1, 2, 3)"
      />
    </div>
    <div v-if="!game?.isUsed" class="pair">
      <SelectField v-model="deal" :label="t('games.form.deal')" :options="deals" />
      <NumberField
        v-if="deal === 'share'"
        v-model="draft.share"
        name="share"
        :min="1"
        :label="t('games.form.share')"
      />
    </div>
    <div class="pair">
      <ChoiceField v-model="draft.ends" :label="t('rules.ends')" :options="goals" />
      <NumberField
        :key="draft.ends"
        v-model="draft[draft.ends]"
        :name="draft.ends"
        :min="1"
        :label="t(draft.ends === 'target' ? 'games.form.target' : 'rules.deals')"
      />
    </div>
    <ChoiceField
      v-if="!game?.isUsed"
      v-model="draft.wins"
      :label="t('games.form.wins')"
      :options="directions"
    />
  </FormDialog>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr));
  gap: var(--space-4);
}
</style>
