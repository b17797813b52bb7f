<script setup lang="ts">
import { computed, ref } from 'vue';
import { useRoute } from 'vue-router';
import { liveQuery, SKIP } from '@/app/live-query';
import { say, t } from '@/app/words';
import { describeRules } from '@/score/wording';
import { papersOf, ROUND_PAPERS, type Paper } from '@/tournament/papers';
import SelectField from '@/ui/SelectField.vue';
import BlankSheet from './BlankSheet.vue';
import BracketPaper from './BracketPaper.vue';
import CalendarPaper from './CalendarPaper.vue';
import CashPaper from './CashPaper.vue';
import CrossTablePaper from './CrossTablePaper.vue';
import EntriesPaper from './EntriesPaper.vue';
import PaperChoice from './PaperChoice.vue';
import PaperHeading from './PaperHeading.vue';
import PrintPreview from './PrintPreview.vue';
import PrizesPaper from './PrizesPaper.vue';
import RegulationPaper from './RegulationPaper.vue';
import RoundByName from './RoundByName.vue';
import RoundByTable from './RoundByTable.vue';
import StandingsPaper from './StandingsPaper.vue';
import TableSlips from './TableSlips.vue';

const { tournamentId } = defineProps<{ tournamentId: number }>();

const { query } = useRoute();
const { data: tournament } = liveQuery('tournaments.overview', () => ({ tournamentId }));

const papers = computed(() => (tournament.value ? papersOf(tournament.value) : []));
const wantedPaper = ref(query.paper);
const paper = computed({
  get: (): Paper =>
    papers.value.find((one) => one === wantedPaper.value) ?? papers.value[0] ?? 'blank',
  set: (chosen) => (wantedPaper.value = chosen),
});

const rounds = computed(() =>
  (tournament.value?.rounds ?? []).map(({ id, name }) => ({ value: id, label: say(name) })),
);
const wantedRound = ref<number | null>(null);
const roundId = computed({
  get: () =>
    rounds.value.find(({ value }) => value === wantedRound.value)?.value ??
    tournament.value?.currentRoundId ??
    null,
  set: (chosen) => (wantedRound.value = chosen),
});
const isOfRound = computed(() => ROUND_PAPERS.includes(paper.value));
const { data: round } = liveQuery('tournaments.round', () =>
  isOfRound.value ? { tournamentId, roundId: roundId.value } : SKIP,
);

const subject = computed(() => {
  const name = t(paper.value === 'blank' ? 'paper.sheet' : `paper.papers.${paper.value}`);
  return isOfRound.value && round.value ? `${say(round.value.room.name)} – ${name}` : name;
});

/** A league's table and calendar change from week to week, so they bear the day of printing. */
const date = computed(() => {
  const { kind, today, evening, date } = tournament.value ?? {};
  if (isOfRound.value && round.value?.date) return round.value.date;
  return kind === 'league' ? today : (evening ?? date);
});
</script>

<template>
  <PrintPreview :title="`${tournament?.name ?? ''} – ${subject}`">
    <template #choices>
      <PaperChoice
        v-model="paper"
        :label="t('paper.what')"
        :options="papers.map((value) => ({ value, label: t(`paper.papers.${value}`) }))"
      />
      <SelectField
        v-if="rounds.length > 1 && isOfRound"
        v-model="roundId"
        :label="t(tournament?.kind === 'league' ? 'paper.leagueRound' : 'paper.round')"
        :options="rounds"
      />
    </template>

    <template v-if="tournament">
      <PaperHeading
        v-if="paper !== 'slips'"
        :title="tournament.name"
        :subject
        :terms="paper === 'blank' ? describeRules(tournament.rules, tournament.onPaper) : undefined"
        :date
      />
      <RoundByTable v-if="paper === 'tables' && round" :round />
      <RoundByName v-else-if="paper === 'names' && round" :round />
      <TableSlips v-else-if="paper === 'slips' && round" :round />
      <StandingsPaper v-else-if="paper === 'standings'" :tournament-id />
      <CrossTablePaper v-else-if="paper === 'crossTable'" :tournament-id />
      <BracketPaper v-else-if="paper === 'bracket'" :tournament-id />
      <CalendarPaper v-else-if="paper === 'calendar' || paper === 'results'" :tournament-id />
      <EntriesPaper v-else-if="paper === 'entries'" :tournament-id />
      <PrizesPaper v-else-if="paper === 'prizes'" :tournament-id />
      <CashPaper v-else-if="paper === 'cash'" :tournament-id />
      <RegulationPaper v-else-if="paper === 'regulation'" :tournament-id />
      <BlankSheet v-else-if="paper === 'blank'" :terms="tournament.onPaper" />
    </template>
  </PrintPreview>
</template>
