<script setup lang="ts">
import {
  Flag,
  ListOrdered,
  LockOpen,
  Minus,
  Pencil,
  Plus,
  ScrollText,
  Trash2,
  Users,
} from '@lucide/vue';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import type { Overview } from '#club/tournaments/views/overview';
import type { StageFormat } from '#engine/tournament/vocabulary';
import { notify } from '@/app/notices';
import { useOnward } from '@/app/onward';
import { send } from '@/app/send';
import { t } from '@/app/words';
import RetitleDialog from '@/past/RetitleDialog.vue';
import ActionMenu from '@/ui/ActionMenu.vue';
import HatDialog from './HatDialog.vue';
import JointWinnersDialog from './JointWinnersDialog.vue';
import { describePlan } from './wording';

const { overview } = defineProps<{ overview: Overview }>();

const router = useRouter();
const onward = useOnward();
const dialog = ref<'hat' | 'joint' | 'retitle'>();
const tournament = { tournamentId: overview.id };

const actions = computed(() => {
  const { next, finished, origin, stage, plan, openMatches } = overview;
  const format = finished ? undefined : plan.find((_, index) => index + 1 === stage)?.format;
  const counted = format && 'rounds' in format && format;
  const single = format?.kind === 'round-robin' && format.cycles === 1 && format;
  return [
    (next.kind === 'pair' || next.kind === 'qualify') && {
      label: t('tournament.hat.open'),
      icon: ListOrdered,
      disabled: openMatches > 0,
      run: () => (dialog.value = 'hat'),
    },
    !!counted && {
      label: t('tournament.menu.addRound'),
      icon: Plus,
      run: () => changeFormat({ ...counted, rounds: counted.rounds + 1 }),
    },
    !!counted && {
      label: t('tournament.menu.dropRound'),
      icon: Minus,
      disabled: next.kind !== 'pair',
      run: () => changeFormat({ ...counted, rounds: counted.rounds - 1 }),
    },
    single && {
      label: t('tournament.menu.returnLeg'),
      icon: Plus,
      run: () => changeFormat({ ...single, cycles: 2 }),
    },
    !finished &&
      next.kind !== 'finish' && {
        label: t('tournament.menu.finishEarly'),
        icon: Flag,
        run: () => send('tournaments.finish', tournament),
      },
    !finished && {
      label: t('tournament.joint.open'),
      icon: Users,
      run: () => (dialog.value = 'joint'),
    },
    origin === 'import' && {
      label: t('past.retitle'),
      icon: Pencil,
      run: () => (dialog.value = 'retitle'),
    },
    // The others are reopened beside their winner.
    finished &&
      origin === 'import' &&
      !overview.isFinalOrder && {
        label: t('tournament.menu.reopen'),
        icon: LockOpen,
        run: () => send('tournaments.reopen', tournament),
      },
    {
      label: t('history.title'),
      icon: ScrollText,
      run: () => router.replace(`/tournament/${overview.id}/log`),
    },
    { label: t(`tournament.menu.delete.${overview.kind}`), icon: Trash2, run: remove },
  ];
});

async function changeFormat(format: StageFormat): Promise<void> {
  const plan = overview.plan.map((stage, index) =>
    index + 1 === overview.stage ? { ...stage, format } : stage,
  );
  const outcome = await send('tournaments.choosePlan', { ...tournament, plan });
  if (outcome.ok) notify(describePlan(plan));
}

async function remove(): Promise<void> {
  const { name } = overview;
  if (!(await send('tournaments.delete', tournament)).ok) return;
  notify(t('tournament.deleted', { name }));
  await onward.replace('/');
}
</script>

<template>
  <ActionMenu :label="t('tournament.menu.label')" :actions />
  <HatDialog
    v-if="dialog === 'hat'"
    :tournament-id="overview.id"
    :rounds-drawn="overview.roundsDrawn"
    @close="dialog = undefined"
  />
  <JointWinnersDialog v-if="dialog === 'joint'" :overview @close="dialog = undefined" />
  <RetitleDialog v-if="dialog === 'retitle'" :tournament="overview" @close="dialog = undefined" />
</template>
