<script setup lang="ts">
import { Dices, FileUp, History, ListOrdered, Medal, Printer, Scale, Tag } from '@lucide/vue';
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { SetUpView } from '#club/tournaments/views/set-up';
import { liveQuery, SKIP } from '@/app/live-query';
import { attempt, send } from '@/app/send';
import { t } from '@/app/words';
import PersonPicker from '@/members/PersonPicker.vue';
import { fullName, usePeople } from '@/members/store';
import ActionMenu from '@/ui/ActionMenu.vue';
import AppButton from '@/ui/AppButton.vue';
import AppForm from '@/ui/AppForm.vue';
import ChoiceField from '@/ui/ChoiceField.vue';
import { isFirstClick } from '@/ui/clicks';
import LongList from '@/ui/LongList.vue';
import type { Form } from '@/ui/form';
import SelectField from '@/ui/SelectField.vue';
import EntrantTable from '../entrants/EntrantTable.vue';
import EntryDialog from '../entrants/EntryDialog.vue';
import EntryNotes from '../entrants/EntryNotes.vue';
import TakingsLine from '../entrants/TakingsLine.vue';
import TakeDialog from './TakeDialog.vue';
import { tellOfLeftOut } from '../qualifying/wording';
import { countEntrants, sizeInWords } from '../wording';
import { useSetUp } from './store';

const props = defineProps<{ view: SetUpView; form: Form }>();

/** In a low window, more members than this would push the rest of the page out of reach. */
const MOST_UNFOLDED = 60;

const form = props.form;
const setUp = useSetUp();
const people = usePeople();
const router = useRouter();
const picker = useTemplateRef('picker');
const tournament = (): { tournamentId: number } | typeof SKIP =>
  setUp.id ? { tournamentId: setUp.id } : SKIP;
const { data: list } = liveQuery('tournaments.entrants', tournament);
const { data: overview } = liveQuery('tournaments.overview', tournament);
const { data: last } = liveQuery('entrants.lastTime', () => ({
  tournamentId: setUp.id,
  kind: props.view.kind,
}));

const byDraw = ref(false);
const namesTeam = ref(false);
const takesOthers = ref(false);
const size = computed(() => props.view.settings.entrantSize);
const squadSize = computed(() => {
  const most = props.view.settings.entryRules?.squadSize ?? 0;
  return size.value > 1 && most > size.value ? most : null;
});
const entrants = computed(() => list.value?.entrants ?? []);
const waiting = computed(() => entrants.value.filter(({ complete }) => !complete));
const entered = computed(
  () => new Set(entrants.value.flatMap((entrant) => entrant.people.map(({ id }) => id))),
);

/** A list of qualifiers is not made by clicking members, and needs their room. */
const areQualifiers = computed(
  () =>
    list.value?.seeded &&
    waiting.value.length === 0 &&
    entrants.value.some(({ origins }) => origins.length > 0),
);

/** On a club's first night every member was typed here, and there is nobody to click. */
const hasRoster = ref(false);
watch(
  () => people.isLoaded,
  () => (hasRoster.value = people.members.length > 0),
  { immediate: true },
);

const pickerLabel = computed(() => {
  const single = byDraw.value ? undefined : waiting.value.at(-1);
  return single
    ? t('tournament.setUp.partnerOf', { name: single.name })
    : t('tournament.setUp.addPlayer');
});
const sizes = computed(() =>
  props.view.entrantSizes.map((value) => ({
    value,
    label: t(`tournament.setUp.sizes.${sizeInWords(value)}`),
  })),
);
const ways = computed(() => [
  { value: false, label: t('tournament.setUp.chosen') },
  { value: true, label: t('tournament.setUp.byDraw') },
]);
const otherWays = computed(() => [
  !!last.value && {
    label: t(`entrants.same.${sizeInWords(last.value.size)}`, { name: last.value.name }),
    icon: History,
    run: takeTheSame,
  },
  { label: t('tournament.entry.team'), icon: Tag, run: () => (namesTeam.value = true) },
  { label: t('tournament.setUp.import'), icon: FileUp, run: importEntries },
  { label: t('entrants.take.open'), icon: Medal, run: () => (takesOthers.value = true) },
  size.value > 1 && {
    label: t('ratings.drawPartners'),
    icon: Scale,
    disabled: waiting.value.length < size.value,
    run: () => byRating('ratings.drawPartners'),
  },
  {
    label: t('ratings.seed'),
    icon: ListOrdered,
    disabled: entrants.value.length < 2,
    run: () => byRating('ratings.seed'),
  },
  entrants.value.length > 0 && {
    label: t('entrants.paper.print'),
    icon: Printer,
    run: () => router.push(`/paper/tournament/${setUp.id}?paper=entries`),
  },
]);

/** Names can come faster than they are stored, so none may wait for the one before. */
async function pick(personId: number, placeOnLine?: number): Promise<void> {
  // Those typed on one line play together, whoever else is waiting for a partner.
  const alone = placeOnLine === undefined ? byDraw.value : placeOnLine === 0;
  picker.value?.focus();
  const outcome = await setUp.onTournament((tournamentId) =>
    attempt('tournaments.pick', { tournamentId, personId, alone }),
  );
  form.refusal = outcome.ok ? undefined : outcome.refusal;
}

async function takeTheSame(): Promise<void> {
  const from = last.value ? [{ tournamentId: last.value.tournamentId }] : [];
  const outcome = await setUp.onTournament((tournamentId) =>
    form.send('entrants.take', { tournamentId, from, who: { kind: 'everyone' } }),
  );
  if (outcome.ok) tellOfLeftOut(outcome.value);
}

function changeSize(entrantSize: number): Promise<unknown> {
  return setUp.onTournament((id) => send('tournaments.change', { tournamentId: id, entrantSize }));
}

function drawPartners(): Promise<unknown> {
  return setUp.onTournament((id) => form.send('tournaments.drawPartners', { tournamentId: id }));
}

function byRating(command: 'ratings.seed' | 'ratings.drawPartners'): Promise<unknown> {
  return setUp.onTournament((tournamentId) => form.send(command, { tournamentId }));
}

function importEntries(): Promise<unknown> {
  return setUp.onTournament(async (tournamentId) => {
    await router.push({ path: '/import/entries', query: { tournamentId } });
    return { ok: true, value: undefined };
  });
}

onMounted(() => picker.value?.focus());
watch(
  () => waiting.value.length,
  (count) => (byDraw.value ||= count > 1),
);
</script>

<template>
  <section class="paper stack" :aria-label="t('tournament.tabs.entrants')">
    <header class="row spread">
      <h2>
        {{ t('tournament.setUp.who') }}
        <span v-if="entrants.length > waiting.length" class="muted">
          · {{ countEntrants(entrants.length - waiting.length, squadSize ?? size) }}
        </span>
      </h2>
      <ActionMenu :label="t('tournament.setUp.otherWays')" :actions="otherWays" />
    </header>

    <EntryNotes v-if="setUp.id" :tournament-id="setUp.id" />
    <AppForm :form>
      <div class="ways row">
        <SelectField
          v-if="sizes.length > 1"
          hide-label
          :label="t('tournament.setUp.size')"
          :options="sizes"
          :model-value="size"
          @update:model-value="changeSize"
        />
        <ChoiceField
          v-if="size > 1 && (!squadSize || byDraw)"
          v-model="byDraw"
          hide-label
          :label="t('tournament.setUp.partners')"
          :options="ways"
        />
        <AppButton v-if="squadSize" :icon="Tag" @click="namesTeam = true">
          {{ t('tournament.entry.teamTitle') }}
        </AppButton>
      </div>
      <div class="row top">
        <PersonPicker
          ref="picker"
          class="picker"
          :name="form.refusal?.field === 'entrants' ? 'entrants' : 'people'"
          :label="pickerLabel"
          several
          @pick="(person, place) => pick(person.id, place)"
        />
        <AppButton v-if="byDraw && size > 1" class="draw" :icon="Dices" @click="drawPartners">
          {{ t('tournament.setUp.drawPartners') }}
        </AppButton>
      </div>
    </AppForm>
    <!-- Those entered keep their place, so that no name moves from under the pointer. -->
    <div
      v-if="hasRoster && !areQualifiers"
      class="roster scroll-box"
      :class="{ folds: people.members.length > MOST_UNFOLDED }"
      role="group"
      :aria-label="t('app.places.members')"
    >
      <LongList
        v-slot="{ item: person }"
        as="div"
        class="names"
        :items="people.members"
        :key-of="(person) => person.id"
        :height="40"
      >
        <button
          type="button"
          :disabled="entered.has(person.id)"
          @click="isFirstClick($event) && pick(person.id)"
        >
          {{ fullName(person) }}
        </button>
      </LongList>
    </div>

    <template v-if="list && overview && entrants.length > 0">
      <EntrantTable :view="list" :overview />
      <TakingsLine :view="list" />
    </template>
    <p v-else class="muted">
      {{ t('tournament.setUp.empty') }}
      {{ last ? t('entrants.same.hint', { menu: t('tournament.setUp.otherWays') }) : '' }}
    </p>

    <TakeDialog v-if="takesOthers" :kind="view.kind" @close="takesOthers = false" />

    <EntryDialog
      v-if="namesTeam"
      :title="t('tournament.entry.teamTitle')"
      :size="squadSize ?? size"
      :asks-club="list?.hasHomeClubs ?? view.settings.entryRules?.clubMatesApart"
      :categories="list?.categories ?? view.settings.entryRules?.categories"
      :save="
        (entryForm, entry) =>
          setUp.onTournament((tournamentId) =>
            entryForm.send('tournaments.enter', { tournamentId, ...entry }),
          )
      "
      @close="namesTeam = false"
    />
  </section>
</template>

<style scoped>
section {
  gap: var(--space-3);
}

h2 .muted {
  font: 400 var(--text-md) var(--font-body);
}

.ways {
  gap: var(--space-2);
}

.picker {
  flex: 1 1 14rem;
}

.picker :deep(label) {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.draw {
  margin-top: 1.75rem;
}

.names {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(8.25rem, 1fr));
  gap: var(--space-1);
}

.roster {
  /* As many as the window holds, with the latest entry still in sight below. */
  max-height: max(9.75rem, 100vh - 28rem);
  padding: 2px;
}

/* The room that the list of entries will need. */
.roster:has(+ .muted) {
  max-height: 18rem;
}

.roster button {
  min-height: 40px;
  padding: 0 var(--space-2);
  border: 1px solid var(--rule);
  border-radius: 20px;
  background: var(--paper-shaded);
  font-size: var(--text-sm);
  line-height: 1.1;
  overflow-wrap: anywhere;
  outline-offset: -1px;
}

.roster button:disabled {
  border-style: dashed;
  background: none;
  color: var(--ink-soft);
  text-decoration: line-through;
  cursor: default;
}

.roster button:enabled:hover {
  border-color: var(--rule-strong);
}
</style>
