<script setup lang="ts">
import { Dices, Tag } from '@lucide/vue';
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue';
import type { SetUpView } from '#club/tournaments/views/set-up';
import { squadSizeOf } from '#engine/tournament/entry-vocabulary';
import { liveQuery, SKIP } from '@/app/live-query';
import { attempt, send } from '@/app/send';
import { t } from '@/app/words';
import PersonPicker from '@/members/PersonPicker.vue';
import AppButton from '@/ui/AppButton.vue';
import AppForm from '@/ui/AppForm.vue';
import ChoiceField from '@/ui/ChoiceField.vue';
import type { Form } from '@/ui/form';
import SelectField from '@/ui/SelectField.vue';
import EntrantTable from '../entrants/EntrantTable.vue';
import EntryDialog from '../entrants/EntryDialog.vue';
import EntryNotes from '../entrants/EntryNotes.vue';
import TakingsLine from '../entrants/TakingsLine.vue';
import { countEntrants, sizeInWords } from '../wording';
import EntriesMenu from './EntriesMenu.vue';
import MemberButtons from './MemberButtons.vue';
import { useSetUp } from './store';

const props = defineProps<{ view: SetUpView; form: Form }>();

const form = props.form;
const setUp = useSetUp();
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
const size = computed(() => props.view.settings.entrantSize);
const squadSize = computed(() => squadSizeOf(props.view.settings));
const entrants = computed(() => list.value?.entrants ?? []);
const waiting = computed(() => entrants.value.filter(({ complete }) => !complete));

/** A list of qualifiers is not made by clicking members, and needs their room. */
const areQualifiers = computed(
  () =>
    list.value?.seeded &&
    waiting.value.length === 0 &&
    entrants.value.some(({ origins }) => origins.length > 0),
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

function changeSize(entrantSize: number): Promise<unknown> {
  return setUp.onTournament((id) => send('tournaments.change', { tournamentId: id, entrantSize }));
}

function drawPartners(): Promise<unknown> {
  return setUp.onTournament((id) => form.send('tournaments.drawPartners', { tournamentId: id }));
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
      <EntriesMenu :view :form :entrants :last @name-team="namesTeam = true" />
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
    <MemberButtons v-if="!areQualifiers" :entrants @pick="pick" />

    <template v-if="list && overview && entrants.length > 0">
      <EntrantTable :view="list" :overview />
      <TakingsLine :view="list" />
    </template>
    <p v-else class="muted">
      {{ t('tournament.setUp.empty') }}
      {{ last ? t('entrants.same.hint', { menu: t('tournament.setUp.otherWays') }) : '' }}
    </p>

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
</style>
