<!-- A season's name, dates and points. Without a `seasonId` it starts a new one. -->
<script setup lang="ts">
import { computed, reactive } from 'vue';
import { useRouter } from 'vue-router';
import type { SeasonSettings } from '#club/seasons/settings';
import { SEASON_RANKS } from '#engine/league/vocabulary';
import { seasonRoute } from '@/app/links';
import { t } from '@/app/words';
import GameField from '@/rules/GameField.vue';
import CheckField from '@/ui/CheckField.vue';
import ChoiceField from '@/ui/ChoiceField.vue';
import DateField from '@/ui/DateField.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import NumberField from '@/ui/NumberField.vue';
import NumberListField from '@/ui/NumberListField.vue';
import TextField from '@/ui/TextField.vue';

const props = defineProps<{ seasonId?: number; settings: SeasonSettings }>();
const emit = defineEmits<{ close: [] }>();

const router = useRouter();
const form = useForm();
const { name, game, firstDate, lastDate, gathers, scheme, ranks = 'members' } = props.settings;
const draft = reactive({ name, game, firstDate, lastDate, gathers, ranks });
const points = reactive<{
  scale: readonly number[];
  attendance: number | null;
  bestNights: number | null;
}>({
  scale: scheme.scale,
  attendance: scheme.attendance,
  bestNights: scheme.bestNights,
});

const rankings = computed(() =>
  SEASON_RANKS.map((value) => ({ value, label: t(`seasons.ranks.${value}`) })),
);
const both = computed(() => [{ value: null, label: t('seasons.form.bothGames') }]);

async function save(): Promise<void> {
  const { seasonId } = props;
  const input = {
    ...draft,
    scheme: { ...points, scale: [...points.scale], attendance: points.attendance ?? 0 },
  };
  if (seasonId) {
    if ((await form.send('seasons.change', { ...input, seasonId })).ok) emit('close');
    return;
  }
  const created = await form.send('seasons.create', input);
  if (created.ok) await router.replace(seasonRoute(created.value));
}
</script>

<template>
  <FormDialog
    wide
    :title="seasonId ? settings.name : t('seasons.new')"
    :form
    :action="t(seasonId ? 'app.applyChange' : 'seasons.start')"
    @submit="save"
    @close="emit('close')"
  >
    <div class="pair">
      <TextField v-model="draft.name" name="name" :label="t('seasons.form.name')" />
      <GameField
        v-model="draft.game"
        by="game"
        name="game"
        :label="t('seasons.form.game')"
        :extra="both"
      />
      <DateField v-model="draft.firstDate" name="firstDate" :label="t('seasons.form.firstDate')" />
      <DateField v-model="draft.lastDate" name="lastDate" :label="t('seasons.form.lastDate')" />
    </div>
    <ChoiceField
      v-model="draft.ranks"
      name="ranks"
      :label="t('seasons.form.ranks')"
      :hint="draft.ranks === 'members' ? undefined : t(`seasons.form.ranksHint.${draft.ranks}`)"
      :options="rankings"
    />
    <CheckField v-model="draft.gathers" :label="t('seasons.form.gathers')" />
    <NumberListField
      v-model="points.scale"
      name="scheme.scale"
      :label="t('seasons.form.scale')"
      :hint="t('seasons.form.scaleHint', { count: points.scale.length })"
    />
    <div class="pair">
      <NumberField
        v-model="points.attendance"
        name="scheme.attendance"
        :min="0"
        :label="t('seasons.form.attendance')"
      />
      <NumberField
        v-model="points.bestNights"
        name="scheme.bestNights"
        :min="1"
        :label="t('seasons.form.bestNights')"
        :placeholder="t('seasons.form.all')"
      />
    </div>
  </FormDialog>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
  gap: var(--space-4);
}
</style>
