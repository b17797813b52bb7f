<!-- The rarer ways of filling the list of entrants, and of ordering it. -->
<script setup lang="ts">
import { FileUp, History, ListOrdered, Medal, Printer, Scale, Tag } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import type { OutputOf } from '#api/commands';
import type { EntrantLine } from '#club/tournaments/views/entrants';
import type { SetUpView } from '#club/tournaments/views/set-up';
import { t } from '@/app/words';
import ActionMenu from '@/ui/ActionMenu.vue';
import type { Form } from '@/ui/form';
import { tellOfLeftOut } from '../qualifying/wording';
import { sizeInWords } from '../wording';
import { useSetUp } from './store';
import TakeDialog from './TakeDialog.vue';

const { view, form, entrants, last } = defineProps<{
  view: SetUpView;
  form: Form;
  entrants: readonly EntrantLine[];
  last: OutputOf<'entrants.lastTime'> | undefined;
}>();
const emit = defineEmits<{ nameTeam: [] }>();

const setUp = useSetUp();
const router = useRouter();
const takesOthers = ref(false);
const size = computed(() => view.settings.entrantSize);

const actions = computed(() => [
  !!last && {
    label: t(`entrants.same.${sizeInWords(last.size)}`, { name: last.name }),
    icon: History,
    run: takeTheSame,
  },
  { label: t('tournament.entry.team'), icon: Tag, run: () => emit('nameTeam') },
  { label: t('tournament.setUp.import'), icon: FileUp, run: importEntries },
  { label: t('entrants.take.open'), icon: Medal, run: () => (takesOthers.value = true) },
  size.value > 1 && {
    label: t('ratings.drawPartners'),
    icon: Scale,
    disabled: entrants.filter(({ complete }) => !complete).length < size.value,
    run: () => byRating('ratings.drawPartners'),
  },
  {
    label: t('ratings.seed'),
    icon: ListOrdered,
    disabled: entrants.length < 2,
    run: () => byRating('ratings.seed'),
  },
  entrants.length > 0 && {
    label: t('entrants.paper.print'),
    icon: Printer,
    run: () => router.push(`/paper/tournament/${setUp.id}?paper=entries`),
  },
]);

async function takeTheSame(): Promise<void> {
  const from = last ? [{ tournamentId: last.tournamentId }] : [];
  const outcome = await setUp.onTournament((tournamentId) =>
    form.send('entrants.take', { tournamentId, from, who: { kind: 'everyone' } }),
  );
  if (outcome.ok) tellOfLeftOut(outcome.value);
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
</script>

<template>
  <ActionMenu :label="t('tournament.setUp.otherWays')" :actions />
  <TakeDialog v-if="takesOthers" :kind="view.kind" @close="takesOthers = false" />
</template>
