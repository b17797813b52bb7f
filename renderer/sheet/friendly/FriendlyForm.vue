<script setup lang="ts">
import { NotebookPen } from '@lucide/vue';
import { computed, nextTick, reactive, ref, useTemplateRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { NewPlayer } from '#club/sheets/friendlies';
import type { MatchLength, Rules } from '#engine/games/rules';
import type { RefusalData } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import { usePeople } from '@/members/store';
import AppButton from '@/ui/AppButton.vue';
import AppForm from '@/ui/AppForm.vue';
import ChoiceField from '@/ui/ChoiceField.vue';
import { useForm } from '@/ui/form';
import TextField from '@/ui/TextField.vue';
import MatchLengthField from '@/rules/MatchLengthField.vue';
import RulesForm from '@/rules/RulesForm.vue';
import { withAnyGoal } from '@/rules/choices';
import { unnamedSide } from '@/score/wording';
import SeatField from './SeatField.vue';

const { usual } = defineProps<{ usual: Rules }>();

const router = useRouter();
const form = useForm();
const people = usePeople();
const rules = ref(usual);
const length = ref<MatchLength>({ kind: 'one-game' });
const chosenSize = ref(2);
const teamNames = reactive<string[]>([]);
/** Person ids by seat, so that they stay when the game is changed. */
const seated = reactive<(number | undefined)[]>([]);

const typedNames = reactive<string[]>([]);

const { data: shape } = liveQuery('rules.shape', () => withAnyGoal(rules.value));
const sizes = computed(() => shape.value?.sideSizes ?? []);
const size = computed(
  () => sizes.value.findLast((each) => each <= chosenSize.value) ?? sizes.value[0] ?? 1,
);

/** The seats of each side. */
const sides = computed(() => {
  const count = shape.value?.sides ?? 0;
  return Array.from({ length: count }, (_, side) =>
    Array.from({ length: size.value }, (_, place) => place * count + side),
  );
});
const taken = computed(() => sides.value.flat().flatMap((seat) => seated[seat] ?? []));

const table = useTemplateRef('table');

/** The picker goes when it has been used, so the focus moves on to the next empty seat. */
async function seat(number: number, personId: number | undefined): Promise<void> {
  seated[number] = personId;
  typedNames[number] = '';
  await nextTick();
  const next = table.value?.querySelector<HTMLElement>('[role=combobox]');
  (next ?? table.value?.closest('form')?.querySelector<HTMLElement>('[type=submit]'))?.focus();
}

/** Who is picked for the seat, or else all who bear the name that is typed there. */
function meantAt(number: number): number[] {
  const picked = people.byId.get(seated[number] ?? 0);
  if (picked) return [picked.id];
  const key = nameKey(typedNames[number] ?? '');
  return people.all.filter(({ name }) => key !== '' && nameKey(name) === key).map(({ id }) => id);
}

/** A name that nobody bears is a new guest. */
function playerAt(number: number): NewPlayer {
  const [personId] = meantAt(number);
  return personId || !typedNames[number]?.trim() ? { personId } : { guest: typedNames[number] };
}

function namesakeRefusal(): RefusalData | undefined {
  return sides.value.flatMap((seats, side) =>
    seats.flatMap((number, place): RefusalData[] => {
      const [params, field] = [{ name: typedNames[number] ?? '' }, fieldOf(side, place)];
      return meantAt(number).length > 1 ? [{ code: 'sheet.namesakes', params, field }] : [];
    }),
  )[0];
}

function fieldOf(side: number, place: number): string {
  return `sides.${side}.players.${place}`;
}

/** A side of nobody in particular keeps its heading, by which Undo and the archive can name it. */
function sideOf(seats: number[], side: number): { name: string | null; players: NewPlayer[] } {
  const players = seats.map(playerAt);
  const isNameless = players.every(({ personId, guest }) => !personId && !guest);
  const team = size.value > 1 ? teamNames[side]?.trim() : undefined;
  return { name: team || (isNameless ? unnamedSide(side, sides.value.length) : null), players };
}

watch(
  () => sides.value.join(' '),
  () => typedNames.splice(0),
);

async function start(): Promise<void> {
  form.refusal = namesakeRefusal();
  if (form.refusal) return;
  const started = await form.send('friendlies.create', {
    rules: rules.value,
    length: length.value,
    sides: sides.value.map(sideOf),
  });
  if (started.ok) await router.push(`/sheet/${started.value}`);
}
</script>

<template>
  <AppForm :form class="paper" @submit="start">
    <RulesForm v-model="rules" :no-target="length.kind === 'fixed-deals'" />
    <div class="row top">
      <MatchLengthField v-model="length" class="length" :rules />
      <ChoiceField
        v-if="sizes.length > 1"
        :model-value="size"
        :label="t('sheet.friendly.side-size')"
        :options="sizes.map((value) => ({ value, label: String(value) }))"
        @update:model-value="chosenSize = $event"
      />
    </div>

    <div ref="table" :key="sides.join(' ')" class="sides">
      <fieldset v-for="(seats, side) in sides" :key="side">
        <legend>{{ unnamedSide(side, sides.length) }}</legend>
        <SeatField
          v-for="(number, place) in seats"
          :key="number"
          :model-value="seated[number]"
          :name="fieldOf(side, place)"
          :label="t('sheet.player', { number: number + 1 })"
          :exclude="taken"
          @update:model-value="seat(number, $event)"
          @type="typedNames[number] = $event"
        />
        <TextField
          v-if="size > 1"
          :model-value="teamNames[side] ?? ''"
          :name="`sides.${side}.name`"
          :label="t('sheet.friendly.side-name')"
          hide-label
          :placeholder="t('sheet.friendly.side-name')"
          @update:model-value="teamNames[side] = $event"
        />
      </fieldset>
    </div>

    <template #buttons>
      <AppButton type="submit" variant="primary" large :icon="NotebookPen">
        {{ t('sheet.friendly.start') }}
      </AppButton>
    </template>
  </AppForm>
</template>

<style scoped>
.length {
  flex: 1;
}

.sides {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
  gap: var(--space-3) var(--space-5);
}

fieldset {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--space-2);
}

legend {
  margin-bottom: var(--space-1);
  font: 600 var(--text-lg) var(--font-heading);
}
</style>
