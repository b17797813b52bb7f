<!-- A night of which only the final order is known: the names are typed from first place down. -->
<script setup lang="ts">
import { computed, reactive, ref, useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import type { FinalOrderView } from '#club/past/final-orders';
import { FIRST_GAMES } from '#engine/vocabulary';
import { t } from '@/app/words';
import PersonPicker from '@/members/PersonPicker.vue';
import GameField from '@/rules/GameField.vue';
import AppButton from '@/ui/AppButton.vue';
import AppForm from '@/ui/AppForm.vue';
import CheckField from '@/ui/CheckField.vue';
import ChoiceField from '@/ui/ChoiceField.vue';
import DateField from '@/ui/DateField.vue';
import { useForm } from '@/ui/form';
import NumberField from '@/ui/NumberField.vue';
import TextField from '@/ui/TextField.vue';
import PlaceRows from './PlaceRows.vue';
import { addPerson, nextPlace, shortSide, type TypedPlace } from './typed-places';

const { stored } = defineProps<{ stored?: FinalOrderView }>();
const emit = defineEmits<{ saved: [tournamentId: number] }>();

const SIZES = ['one', 'two', 'three'] as const;
/** The size of a team of which only the name survives. */
const NOBODY = 0;

const router = useRouter();
const form = useForm();
const picker = useTemplateRef('picker');
const draft = reactive({
  name: stored?.name ?? '',
  date: stored?.date ?? '',
  game: stored?.game ?? FIRST_GAMES[0],
  fieldSize: stored?.fieldSize ?? null,
});
const places = ref<TypedPlace[]>(
  stored?.rows.map(({ place, points, teamName, people }) => ({
    place,
    points,
    teamName: teamName ?? '',
    people: [...people],
  })) ?? [],
);
const size = ref(Math.min(SIZES.length, places.value[0]?.people.length ?? 2));
const teamName = ref('');
const hasDetails = ref(places.value.some(({ points, teamName }) => points !== null || teamName));

const sizes = computed(() => [
  ...SIZES.map((name, index) => ({ value: index + 1, label: t(`past.sizes.${name}`) })),
  { value: NOBODY, label: t('past.sizes.named') },
]);
const placed = computed(() => places.value.flatMap(({ people }) => people.map(({ id }) => id)));
const pickerLabel = computed(() => {
  const waiting = shortSide(places.value, size.value)?.people[0];
  return waiting
    ? t('tournament.setUp.partnerOf', { name: waiting.name })
    : t('past.whoCame', { place: nextPlace(places.value) });
});

function pick(person: TypedPlace['people'][number], placeOnLine?: number): void {
  addPerson(places.value, person, { size: size.value, placeOnLine });
  picker.value?.focus();
}

function addTeam(): void {
  const team = { teamName: teamName.value.trim(), points: null, people: [] };
  if (team.teamName) places.value.push({ ...team, place: nextPlace(places.value) });
  teamName.value = '';
}

async function save(): Promise<void> {
  addTeam();
  const saved = await form.send('past.saveFinalOrder', {
    ...draft,
    tournamentId: stored?.tournamentId ?? null,
    date: draft.date || null,
    sides: places.value.map(({ place, points, teamName, people }) => ({
      place: place ?? NaN,
      points,
      teamName,
      personIds: people.map(({ id }) => id),
    })),
  });
  if (!saved.ok) return;
  emit('saved', saved.value);
  await router.replace(`/tournament/${saved.value}/standings`);
}
</script>

<template>
  <AppForm :form @submit="save">
    <div class="halves">
      <section class="paper stack" :aria-label="t('past.night')">
        <TextField v-model="draft.name" name="name" :label="t('past.name')" :autofocus="!stored" />
        <DateField
          v-model="draft.date"
          past
          name="date"
          :label="t('past.date')"
          :hint="t('past.dateHint')"
        />
        <GameField v-model="draft.game" by="game" name="game" :label="t('seasons.form.game')" />
        <NumberField
          v-model="draft.fieldSize"
          name="fieldSize"
          :min="1"
          :label="t('past.fieldSize')"
          :hint="t('past.fieldSizeHint')"
        />
      </section>
      <section class="paper stack" :aria-label="t('past.order')">
        <div class="row spread">
          <ChoiceField
            v-model="size"
            hide-label
            :label="t('tournament.setUp.size')"
            :options="sizes"
          />
          <CheckField v-model="hasDetails" :label="t('past.details')" />
        </div>
        <TextField
          v-if="size === NOBODY"
          v-model="teamName"
          name="sides"
          :label="pickerLabel"
          @keydown.enter.prevent="addTeam"
        />
        <PersonPicker
          v-else
          ref="picker"
          name="sides"
          several
          :label="pickerLabel"
          :exclude="placed"
          @pick="pick"
        />
        <PlaceRows v-if="places.length > 0" v-model="places" :has-details />
        <p class="muted">{{ t(places.length > 0 ? 'past.levelHint' : 'past.emptyHint') }}</p>
        <div class="row end">
          <AppButton variant="primary" :disabled="form.busy" @click="save">
            {{ t(stored ? 'app.applyChange' : 'past.add') }}
          </AppButton>
        </div>
      </section>
    </div>
  </AppForm>
</template>

<style scoped>
.halves {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: var(--space-4);
}

.halves > :first-child {
  flex: 1 1 18rem;
}

.halves > :last-child {
  flex: 3 1 30rem;
  min-width: 0;
}
</style>
