<script setup lang="ts">
import { ArrowLeftRight, CalendarClock, Ruler, Shuffle, Trash2 } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import type { Overview } from '#club/tournaments/views/overview';
import type { RoundView } from '#club/tournaments/views/round';
import { notify } from '@/app/notices';
import { send } from '@/app/send';
import { say, t } from '@/app/words';
import ActionMenu from '@/ui/ActionMenu.vue';
import DateDialog from '../DateDialog.vue';
import RoundLengthDialog from './RoundLengthDialog.vue';
import SwapDialog from './SwapDialog.vue';

const { overview, roundId } = defineProps<{
  overview: Overview;
  roundId: number;
  compact?: boolean;
}>();

type DialogKind = 'swap' | 'length' | 'date';

const dialog = shallowRef<{ kind: DialogKind; round: RoundView }>();
const summary = computed(() => overview.rounds.find(({ id }) => id === roundId));

const actions = computed(() => {
  const { schedule, kind, rounds } = overview;
  const last = rounds.at(-1);
  const isLast = last?.id === roundId;
  const inLastStage = last?.stage === summary.value?.stage;
  return [
    kind === 'league' && {
      label: t('tournament.fixtures.moveRound'),
      icon: CalendarClock,
      run: () => open('date'),
    },
    inLastStage && {
      label: t('tournament.swap.open'),
      icon: ArrowLeftRight,
      run: () => open('swap'),
    },
    isLast &&
      schedule === 'round-by-round' && {
        label: t('tournament.round.pairAgain'),
        icon: Shuffle,
        run: pairAgain,
      },
    {
      label: t(kind === 'league' ? 'tournament.fixtures.roundLength' : 'tournament.round.length'),
      icon: Ruler,
      run: () => open('length'),
    },
    !!last &&
      schedule !== 'bracket' && {
        label: t('tournament.round.deleteLast', { round: say(last.name) }),
        icon: Trash2,
        run: () => send('tournaments.deleteRound', { roundId: last.id }),
      },
    !!last &&
      schedule !== 'round-by-round' && {
        label: t(`tournament.round.${schedule === 'bracket' ? 'deleteBracket' : 'deleteDraw'}`),
        icon: Trash2,
        run: () => send('tournaments.deleteRound', { roundId: last.id, whole: true }),
      },
  ];
});

async function open(kind: DialogKind): Promise<void> {
  const round = await send('tournaments.round', { tournamentId: overview.id, roundId });
  if (round.ok && round.value) dialog.value = { kind, round: round.value };
}

async function pairAgain(): Promise<void> {
  const drawSeed = summary.value?.drawSeed ?? null;
  const outcome = await send('tournaments.pairAgain', { roundId, drawSeed });
  if (outcome.ok) notify(t('tournament.round.pairedAgain'));
}
</script>

<template>
  <ActionMenu
    :compact
    :label="
      t(overview.kind === 'league' ? 'tournament.fixtures.roundMenu' : 'tournament.round.menu')
    "
    :actions
  />
  <SwapDialog v-if="dialog?.kind === 'swap'" :round="dialog.round" @close="dialog = undefined" />
  <RoundLengthDialog
    v-else-if="dialog?.kind === 'length'"
    :round="dialog.round"
    @close="dialog = undefined"
  />
  <DateDialog
    v-else-if="dialog"
    :title="say(dialog.round.name)"
    :action="t('tournament.fixtures.moveRoundAction')"
    :date="dialog.round.date ?? overview.today"
    :save="(form, date) => form.send('tournaments.moveRound', { roundId, date })"
    @close="dialog = undefined"
  />
</template>
