<script setup lang="ts">
import { computed, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { gameIdOf } from '#engine/vocabulary';
import { dotted, explain, formats, t } from '@/app/words';
import FinalOrderPage from '@/past/FinalOrderPage.vue';
import TournamentPictures from '@/pictures/TournamentPictures.vue';
import { describeRules, nameOfGame } from '@/score/wording';
import CountsNowhere from '@/standings/CountsNowhere.vue';
import AppButton from '@/ui/AppButton.vue';
import AppPage from '@/ui/AppPage.vue';
import EmptyState from '@/ui/EmptyState.vue';
import TabBar from '@/ui/TabBar.vue';
import DeskDialogs from './DeskDialogs.vue';
import DeskNotes from './DeskNotes.vue';
import EveningTools from './EveningTools.vue';
import NextStep from './NextStep.vue';
import { useTournament } from './store';
import TournamentExport from './TournamentExport.vue';
import TournamentMenu from './TournamentMenu.vue';
import { describePlan } from './wording';

const desk = useTournament();
const route = useRoute();
const router = useRouter();
const home = `/tournament/${desk.tournamentId}`;
const isAtStandings = computed(() => route.path === `${home}/standings`);

const subtitle = computed(() => {
  if (!desk.overview) return '';
  const { date, rules, onPaper, plan, origin, isFinalOrder } = desk.overview;
  const played =
    origin === 'import'
      ? [nameOfGame(gameIdOf(rules)), t(isFinalOrder ? 'past.orderOnly' : 'tournament.imported')]
      : [describeRules(rules, onPaper), describePlan(plan)];
  return dotted([date && formats().date(date), ...played]);
});

const tabs = computed(() => {
  const { kind, hasBracket, hasTable, origin, finished, isFinalOrder } = desk.overview ?? {};
  const hasDesk = origin === 'app' || !finished;
  const pages = (
    [
      hasBracket === true && 'bracket',
      'standings',
      hasTable === true && !isFinalOrder && 'cross-table',
      hasDesk && 'entrants',
      (desk.overview?.hasMoney || desk.overview?.hasPrizes) === true && 'prizes',
      hasDesk && 'settings',
      route.path === `${home}/log` && 'log',
    ] as const
  ).filter((page) => page !== false);
  const play = {
    label: t(`tournament.tabs.${kind === 'league' ? 'fixtures' : 'tables'}`),
    to: home,
  };
  return [
    ...(isFinalOrder ? [] : [play]),
    ...pages.map((page) => ({ label: t(`tournament.tabs.${page}`), to: `${home}/${page}` })),
  ];
});

watch(
  () => desk.overview?.next.kind,
  (step) => {
    if (step === 'start') void router.replace(`/tournament/new?id=${desk.tournamentId}`);
    else if (step === 'done' && route.path === home) void router.replace(`${home}/standings`);
  },
  { immediate: true },
);
</script>

<template>
  <EmptyState v-if="desk.refusal" :title="explain(desk.refusal)">
    <AppButton to="/">{{ t('app.places.home') }}</AppButton>
  </EmptyState>
  <AppPage v-else-if="desk.overview" :title="desk.overview.name" :subtitle>
    <template #actions>
      <TournamentPictures :tournament-id="desk.tournamentId" />
      <TournamentExport :tournament-id="desk.tournamentId" />
      <TournamentMenu :overview="desk.overview" />
    </template>
    <template #next><NextStep :overview="desk.overview" /></template>
    <TabBar :label="t('tournament.tabs.label')" :tabs>
      <EveningTools :overview="desk.overview" />
    </TabBar>
    <DeskNotes :overview="desk.overview" />
    <CountsNowhere
      v-if="isAtStandings && !desk.overview.isFinalOrder"
      class="folds"
      :tournament-id="desk.tournamentId"
      :choose-at="desk.overview.origin === 'app' ? `${home}/settings` : '/standings'"
    />
    <FinalOrderPage
      v-if="isAtStandings && desk.overview.isFinalOrder"
      :tournament-id="desk.tournamentId"
    />
    <RouterView v-else v-slot="{ Component }">
      <component :is="Component" :overview="desk.overview" />
    </RouterView>
    <DeskDialogs :overview="desk.overview" />
  </AppPage>
</template>
