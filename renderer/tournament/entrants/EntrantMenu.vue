<script setup lang="ts">
import {
  Armchair,
  ArrowUp,
  ArrowUpToLine,
  CalendarOff,
  Coins,
  Gavel,
  LogIn,
  LogOut,
  Pencil,
  Replace,
  Tags,
  Users,
} from '@lucide/vue';
import { computed, ref, type Component } from 'vue';
import type { EntrantLine, EntrantsView } from '#club/tournaments/views/entrants';
import type { Overview } from '#club/tournaments/views/overview';
import { send } from '@/app/send';
import { t } from '@/app/words';
import ActionMenu from '@/ui/ActionMenu.vue';
import type { MenuAction } from '@/ui/vocabulary';
import DetailsDialog from './DetailsDialog.vue';
import ArrangeDialog from './ArrangeDialog.vue';
import FixedTableDialog from './FixedTableDialog.vue';
import PenaltyDialog from './PenaltyDialog.vue';
import RosterDialog from './RosterDialog.vue';
import SubstituteDialog from './SubstituteDialog.vue';
import TeamNameDialog from './TeamNameDialog.vue';
import WithdrawDialog from './WithdrawDialog.vue';

const { entrant, view, overview } = defineProps<{
  entrant: EntrantLine;
  view: EntrantsView;
  overview: Overview;
}>();

const dialog = ref<
  'withdraw' | 'arrange' | 'substitute' | 'penalty' | 'table' | 'name' | 'roster' | 'details'
>();
const close = (): void => (dialog.value = undefined);

const actions = computed(() => {
  const entrantId = entrant.id;
  const { schedule, evening } = overview;
  const isStarted = schedule !== null;
  const isSeeding = !isStarted && view.seeded;
  const position = view.entrants.indexOf(entrant);
  const action = (
    key: KeyUnder<'tournament'>,
    icon: Component,
    run: MenuAction['run'],
  ): MenuAction => ({
    label: t(`tournament.${key}`),
    icon,
    run,
  });
  const opening = (kind: typeof dialog.value) => () => (dialog.value = kind);
  const details = { label: t('entrants.details.open'), icon: Tags, run: opening('details') };
  if (overview.finished) return [details];
  return [
    isStarted && !entrant.withdrawn && action('withdraw.open', LogOut, withdraw),
    entrant.withdrawn &&
      action('entrants.comeBack', LogIn, () => send('tournaments.comeBack', { entrantId })),
    entrant.canPayAgain &&
      action('entrants.payAgain', Coins, () => send('tournaments.payAgain', { entrantId })),
    overview.squadSize !== null && {
      label: t('entrants.roster.open'),
      icon: Users,
      run: opening('roster'),
    },
    // A single player's results are their own, and cannot be handed on.
    (overview.entrantSize > 1 || entrant.people.length === 0) &&
      action('substitute.open', Replace, opening('substitute')),
    overview.takesArrangements &&
      !entrant.withdrawn && {
        label: t('formats.arrange.open'),
        icon: CalendarOff,
        run: opening('arrange'),
      },
    overview.hasPoints && action('penalty.open', Gavel, opening('penalty')),
    ...entrant.penalties.map(({ id: penaltyId, points }) => ({
      label: t('tournament.penalty.lift', { points }),
      icon: Gavel,
      run: () => send('tournaments.liftPenalty', { penaltyId }),
    })),
    evening !== null && action('fixedTable.open', Armchair, opening('table')),
    action('teamName.open', Pencil, opening('name')),
    details,
    isSeeding && position > 0 && action('entrants.moveUp', ArrowUp, () => moveTo(position - 1)),
    isSeeding && position > 1 && action('entrants.moveFirst', ArrowUpToLine, () => moveTo(0)),
  ];
});

function withdraw(): void {
  if (entrant.canPairAgain) dialog.value = 'withdraw';
  else void send('tournaments.withdraw', { entrantId: entrant.id });
}

function moveTo(position: number): Promise<unknown> {
  const order = [...view.entrants.slice(0, position), entrant].map(({ id }) => id);
  return send('tournaments.seed', { tournamentId: overview.id, order });
}
</script>

<template>
  <ActionMenu compact :label="t('tournament.moreFor', { name: entrant.name })" :actions />
  <WithdrawDialog v-if="dialog === 'withdraw'" :entrant @close="close" />
  <SubstituteDialog
    v-else-if="dialog === 'substitute'"
    :entrant
    :size="overview.squadSize ?? overview.entrantSize"
    @close="close"
  />
  <ArrangeDialog v-else-if="dialog === 'arrange'" :entrant @close="close" />
  <PenaltyDialog v-else-if="dialog === 'penalty'" :entrant @close="close" />
  <FixedTableDialog v-else-if="dialog === 'table'" :entrant @close="close" />
  <TeamNameDialog v-else-if="dialog === 'name'" :entrant @close="close" />
  <RosterDialog v-else-if="dialog === 'roster'" :entrant :overview @close="close" />
  <DetailsDialog
    v-else-if="dialog === 'details'"
    :entrant
    :categories="view.categories"
    @close="close"
  />
</template>
