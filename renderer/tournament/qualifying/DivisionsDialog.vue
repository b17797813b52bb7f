<!-- Makes the next season's leagues from this one's, with promotion and relegation. -->
<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Overview } from '#club/tournaments/views/overview';
import { MAX_DIVISIONS } from '#engine/tournament/entry-vocabulary';
import { liveQuery } from '@/app/live-query';
import { notify } from '@/app/notices';
import { useOnward } from '@/app/onward';
import { dotted, explain, formats, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import DateField from '@/ui/DateField.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import NoteBox from '@/ui/NoteBox.vue';
import NumberField from '@/ui/NumberField.vue';
import SelectField from '@/ui/SelectField.vue';
import TextField from '@/ui/TextField.vue';
import { nextName } from './next-name';

const { league } = defineProps<{ league: Overview }>();
const emit = defineEmits<{ close: [] }>();

const USUALLY_EXCHANGED = 2;

const form = useForm();
const onward = useOnward();
const divisions = ref([following(league)]);
const exchanged = ref<number | null>(USUALLY_EXCHANGED);
const date = ref(league.today);

const { data: found } = liveQuery('entrants.sources', () => ({
  search: '',
  kind: 'league' as const,
}));
const leagues = computed(() => {
  const others = found.value?.tournaments ?? [];
  return others.some(({ id }) => id === league.id) ? others : [league, ...others];
});
const options = computed(() =>
  leagues.value.map(({ id, name, date: begun }) => ({
    value: id,
    label: dotted([name, begun && formats().date(begun)]),
  })),
);
const unused = computed(() =>
  leagues.value.find(({ id }) => !divisions.value.some(({ tournamentId }) => tournamentId === id)),
);

const { data: preview, refusal } = liveQuery('entrants.previewDivisions', () => ({
  divisions: divisions.value.map(({ tournamentId }) => ({ tournamentId })),
  exchanged: exchanged.value ?? 0,
}));

function following({ id, name }: Pick<Overview, 'id' | 'name'>): {
  tournamentId: number;
  name: string;
} {
  return { tournamentId: id, name: nextName(name, league.today) };
}

function choose(index: number, tournamentId: number): void {
  divisions.value[index] = following(leagues.value.find(({ id }) => id === tournamentId) ?? league);
}

function intakeOf(index: number): { label: string; names: string }[] {
  return (['relegated', 'staying', 'promoted'] as const).flatMap((part) => {
    const names = preview.value?.[index]?.[part].map(({ name }) => name).join('; ');
    return names ? { label: t(`entrants.divisions.${part}`), names } : [];
  });
}

async function make(): Promise<void> {
  const { ok } = await form.send('entrants.nextDivisions', {
    divisions: divisions.value.map((division) => ({ ...division })),
    exchanged: exchanged.value ?? 0,
    date: date.value,
  });
  if (!ok) return;
  notify(
    t('entrants.divisions.done', {
      names: formats().list(divisions.value.map(({ name }) => name)),
    }),
  );
  await onward.push('/');
}
</script>

<template>
  <FormDialog
    wide
    :form
    :title="t('entrants.divisions.title')"
    :action="t('entrants.divisions.action')"
    @submit="make"
    @close="emit('close')"
  >
    <p class="muted">{{ t('entrants.divisions.text') }}</p>
    <div v-for="(division, index) in divisions" :key="index" class="division stack tight">
      <div class="row top">
        <SelectField
          class="grows"
          :label="t('entrants.divisions.division', { number: index + 1 })"
          :options
          :model-value="division.tournamentId"
          @update:model-value="choose(index, $event)"
        />
        <TextField
          v-model="division.name"
          class="grows"
          :name="`divisions.${index}.name`"
          :label="t('entrants.divisions.name')"
        />
        <AppButton
          v-if="divisions.length > 1"
          class="beside"
          variant="quiet"
          :icon="X"
          :label="t('entrants.divisions.remove', { number: index + 1 })"
          @click="divisions.splice(index, 1)"
        />
      </div>
      <p class="intake">
        <span v-for="{ label, names } in intakeOf(index)" :key="label"
          ><strong>{{ label }}</strong> {{ names }}</span
        >
      </p>
    </div>
    <div class="row top">
      <AppButton
        v-if="unused && divisions.length < MAX_DIVISIONS"
        class="beside"
        :icon="Plus"
        @click="divisions.push(following(unused))"
      >
        {{ t('entrants.divisions.add') }}
      </AppButton>
      <NumberField
        v-if="divisions.length > 1"
        v-model="exchanged"
        name="exchanged"
        :min="0"
        :label="t('entrants.divisions.exchanged')"
      />
      <DateField v-model="date" name="date" :label="t('entrants.divisions.date')" />
    </div>
    <NoteBox v-if="refusal && !form.refusal" tone="coins">{{ explain(refusal) }}</NoteBox>
  </FormDialog>
</template>

<style scoped>
.division {
  padding-bottom: var(--space-3);
  border-bottom: 1px solid var(--rule);
}

.grows {
  flex: 1 1 14rem;
}

.beside {
  margin-top: 1.75rem;
}

.intake {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-4);
  overflow-wrap: anywhere;
}
</style>
