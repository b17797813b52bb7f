<!-- The format, proposed from the entrants, the tables and the time, and how long it takes. -->
<script setup lang="ts">
import { computed, ref } from 'vue';
import type { FormatChoice } from '#club/tournaments/format-choices';
import type { SetUpView } from '#club/tournaments/views/set-up';
import type { Plan } from '#engine/tournament/plan';
import { send } from '@/app/send';
import { explain, formats, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import CheckField from '@/ui/CheckField.vue';
import NoteBox from '@/ui/NoteBox.vue';
import SelectField from '@/ui/SelectField.vue';
import { choiceName, choiceOf, describeMinutes, describePlan } from '../wording';
import AutosaveForm from './AutosaveForm.vue';
import CalendarFields from './CalendarFields.vue';
import HallFields from './HallFields.vue';
import StageEditor from './StageEditor.vue';
import StageFields from './StageFields.vue';
import { useSetUp } from './store';

const { view } = defineProps<{ view: SetUpView }>();

const setUp = useSetUp();
const { format, settings } = setUp;
const plan = computed(() => format.values()?.plan ?? view.plan);
const standingsRules = computed(() => (settings.values() ?? view.settings).standingsRules);

const wantsEditor = ref(false);
const choice = computed(() => {
  if (view.proposed && view.kind === 'evening') return null;
  return wantsEditor.value ? 'own' : choiceOf(plan.value);
});

const hint = computed(() => {
  const name = choiceOf(view.plan);
  if (name === 'own') return '';
  const isNamedHere =
    name === 'mitchell' ||
    name === 'mitchell-danish' ||
    name === 'play-offs' ||
    name === 'table-knockout';
  return t(isNamedHere ? `formats.own.hints.${name}` : `tournament.format.hints.${name}`);
});

const options = computed(() => [
  ...(view.started || view.kind === 'league'
    ? []
    : [{ value: null, label: t('tournament.format.proposed') }]),
  ...view.choices.map(({ name }) => ({ value: name, label: choiceName(name) })),
  { value: 'own' as const, label: choiceName('own') },
]);

const outlook = computed(() => {
  if (!view.estimate) return '';
  const { rounds, matches, tablesNeeded, minutes } = view.estimate;
  const parts = [
    t(view.kind === 'league' ? 'tournament.leagueRounds' : 'tournament.rounds', { count: rounds }),
    t('tournament.matches', { count: matches }),
  ];
  const tables = Math.min(tablesNeeded, view.settings.tableCount ?? Infinity);
  const length = view.lastDate
    ? [t('tournament.format.until', { date: formats().date(view.lastDate) })]
    : [
        t('tournament.tables', { count: tables }),
        t('tournament.format.about', { time: describeMinutes(minutes) }),
      ];
  return [...parts, ...length].join(' · ');
});

function choose(name: FormatChoice['name'] | 'own' | null): void {
  wantsEditor.value = name === 'own';
  if (name === 'own') return format.edit({ plan: plan.value });
  const chosen = view.choices.find((choice) => choice.name === name)?.plan;
  const [first, ...later] = chosen ?? [];
  // Once under way, only what follows the drawn stage can be chosen.
  const [drawn] = view.started ? view.plan : [];
  const keeps = first && drawn?.format.kind === first.format.kind;
  if (first) format.edit({ plan: [keeps ? { ...first, format: drawn.format } : first, ...later] });
  else
    void setUp.onTournament((id) =>
      send('tournaments.choosePlan', { tournamentId: id, plan: null }),
    );
}

/** The editor stays open, even if the stages come to be one of the usual plans. */
function changeStages(changed: Plan): void {
  wantsEditor.value = true;
  format.edit({ plan: changed });
}
</script>

<template>
  <section class="paper stack" :aria-label="t('tournament.format.label')">
    <AutosaveForm :autosave="format">
      <div class="row top">
        <SelectField
          class="format"
          name="format"
          :label="t('tournament.format.label')"
          :options
          :model-value="choice"
          @update:model-value="choose"
        />
        <StageFields
          v-if="choice !== null && choice !== 'own'"
          :plan
          @change="format.edit({ plan: $event })"
        />
      </div>
      <StageEditor
        v-if="choice === 'own' && setUp.id"
        :tournament-id="setUp.id"
        :plan
        @change="changeStages"
      />
    </AutosaveForm>
    <NoteBox v-if="view.problem?.nearest" tone="cups">
      {{ explain(view.problem) }}
      <template #actions>
        <AppButton @click="format.edit({ plan: view.problem.nearest })">
          {{
            view.problem.field === 'layout'
              ? t('formats.layout.mend')
              : t('tournament.format.use', { plan: describePlan(view.problem.nearest) })
          }}
        </AppButton>
      </template>
    </NoteBox>
    <AutosaveForm :autosave="settings">
      <HallFields v-if="view.kind === 'evening'" :view />
      <CalendarFields v-else :view />
    </AutosaveForm>

    <NoteBox v-if="view.problem && !view.problem.nearest">
      {{ view.field.entrants === 0 ? t('tournament.format.waiting') : explain(view.problem) }}
    </NoteBox>
    <NoteBox
      v-else-if="!view.problem"
      :tone="view.estimate?.fitsTheTime || view.lastDate ? 'clubs' : 'coins'"
    >
      <p>
        <strong>{{ describePlan(view.plan) }}.</strong>
        {{ hint }}
      </p>
      <p>{{ outlook }}</p>
      <p v-if="!view.estimate?.fitsTheTime && !view.lastDate">
        {{ t('tournament.format.tooLong') }}
      </p>
    </NoteBox>
    <NoteBox v-if="view.estimate?.roundsForEqualRests" tone="coins">
      <p>
        {{ t('tournament.format.unequalRests', { rounds: view.estimate.roundsForEqualRests }) }}
      </p>
      <CheckField
        :label="t('tournament.format.makeUpRests')"
        :model-value="standingsRules.makesUpRests ?? false"
        @update:model-value="
          settings.edit({ standingsRules: { ...standingsRules, makesUpRests: $event } })
        "
      />
    </NoteBox>
  </section>
</template>

<style scoped>
section {
  gap: var(--space-3);
}

.format {
  flex: 1 1 15rem;
}
</style>
