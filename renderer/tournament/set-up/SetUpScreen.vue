<script setup lang="ts">
import { CalendarDays, ListOrdered, Play, ScrollText, Trash2 } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { useRouter } from 'vue-router';
import { useOnward } from '@/app/onward';
import { send } from '@/app/send';
import { dotted, t } from '@/app/words';
import TournamentSeasons from '@/standings/TournamentSeasons.vue';
import ActionMenu from '@/ui/ActionMenu.vue';
import AppButton from '@/ui/AppButton.vue';
import AppPage from '@/ui/AppPage.vue';
import { useForm } from '@/ui/form';
import HallMenu from '../hall-controls/HallMenu.vue';
import HatDialog from '../HatDialog.vue';
import EntriesPanel from './EntriesPanel.vue';
import FormatPanel from './FormatPanel.vue';
import GamePanel from './GamePanel.vue';
import OptionsPanel from './OptionsPanel.vue';
import RegulationsDialog from './RegulationsDialog.vue';
import { unusualStates } from './sections';
import { useSetUp } from './store';

const setUp = useSetUp();
const router = useRouter();
const onward = useOnward();
const entriesForm = useForm();
const usesHat = ref(false);
const choosesRegulation = ref(false);

const actions = computed(() => [
  { label: t('tournament.hat.open'), icon: ListOrdered, run: () => (usesHat.value = true) },
  setUp.view !== undefined && {
    label: t(`tournament.menu.delete.${setUp.view.kind}`),
    icon: Trash2,
    run: remove,
  },
]);

/** Settings that were taken over must not be out of sight when the evening starts. */
const unusual = computed(() => setUp.view && unusualStates(setUp.view));
const subtitle = computed(() => {
  const { inheritedFrom: name } = setUp;
  return name && dotted([t('regulations.inherited', { name }), unusual.value]);
});

async function start(): Promise<void> {
  if (!(await setUp.flush())) return;
  // A start with nobody entered must not store an empty tournament.
  if (!setUp.id) {
    entriesForm.refusal = { code: 'tournament.nobody-entered', params: {}, field: 'entrants' };
    return;
  }
  // Each refusal belongs beside what it is about: the list of entrants, or the format.
  const field = setUp.view?.problem?.field ?? 'entrants';
  const form = field === 'entrants' ? entriesForm : setUp.format.form;
  await setUp.onTournament((tournamentId) =>
    form.send('tournaments.draw', { tournamentId, roundsDrawn: 0 }),
  );
}

async function remove(): Promise<void> {
  const { ok } = await setUp.onTournament((id) => send('tournaments.delete', { tournamentId: id }));
  if (ok) await onward.replace('/');
}

watch(
  () => setUp.view?.started,
  (started) => started && setUp.id && router.replace(`/tournament/${setUp.id}`),
);
</script>

<template>
  <AppPage
    v-if="setUp.view"
    :title="t(`tournament.setUp.title.${setUp.view.kind}`)"
    :subtitle
    :warns="!!unusual"
  >
    <template #actions>
      <AppButton
        v-if="!setUp.id && setUp.view.kind === 'evening'"
        :icon="CalendarDays"
        to="/tournament/new?kind=league"
      >
        {{ t('tournament.setUp.leagueInstead') }}
      </AppButton>
      <AppButton v-if="setUp.view.lastTime" :icon="ScrollText" @click="choosesRegulation = true">
        {{ t('regulations.open') }}
      </AppButton>
      <HallMenu v-if="setUp.id && setUp.view.kind === 'evening'" :tournament-id="setUp.id" />
      <ActionMenu v-if="setUp.id" :label="t('tournament.menu.label')" :actions />
    </template>
    <template #next>
      <AppButton large variant="primary" :icon="Play" @click="start">
        {{ t(`tournament.setUp.start.${setUp.view.kind}`) }}
      </AppButton>
    </template>

    <div class="abreast">
      <EntriesPanel :view="setUp.view" :form="entriesForm" />
      <div class="stack">
        <GamePanel :view="setUp.view" />
        <FormatPanel :view="setUp.view" />
        <TournamentSeasons v-if="setUp.id" :tournament-id="setUp.id" />
        <OptionsPanel :view="setUp.view" />
      </div>
    </div>
    <RegulationsDialog
      v-if="choosesRegulation"
      :view="setUp.view"
      @close="choosesRegulation = false"
    />
    <HatDialog
      v-if="usesHat && setUp.id"
      :tournament-id="setUp.id"
      :rounds-drawn="0"
      @close="usesHat = false"
    />
  </AppPage>
</template>
