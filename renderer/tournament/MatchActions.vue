<script setup lang="ts">
import { CalendarClock, NotebookPen, UserX } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import type { MatchView } from '#club/tournaments/views/match';
import { t } from '@/app/words';
import ActionMenu from '@/ui/ActionMenu.vue';
import AppButton from '@/ui/AppButton.vue';
import { useTournament } from './store';
import { matchName } from './wording';

const { match } = defineProps<{ match: MatchView }>();

const desk = useTournament();
const router = useRouter();
const isOver = computed(() => match.status === 'finished' || match.status === 'forfeited');

const actions = computed(() => [
  {
    label: t('tournament.match.openSheet'),
    icon: NotebookPen,
    run: () => router.push(`/sheet/${match.id}`),
  },
  desk.overview?.kind === 'league' && {
    label: t('tournament.fixtures.postpone'),
    icon: CalendarClock,
    run: () => open('postpone'),
  },
  { label: t('tournament.forfeit.open'), icon: UserX, run: () => open('forfeit') },
]);

function open(kind: 'result' | 'forfeit' | 'postpone'): void {
  desk.dialog = { kind, match };
}
</script>

<template>
  <div v-if="!desk.overview?.finished && match.status !== 'undecided'" class="actions">
    <AppButton
      :variant="isOver ? 'quiet' : 'plain'"
      @click="open(match.status === 'forfeited' ? 'forfeit' : 'result')"
    >
      {{ t(isOver ? 'tournament.match.correct' : 'tournament.match.result') }}
    </AppButton>
    <ActionMenu compact :label="t('tournament.moreFor', { name: matchName(match) })" :actions />
  </div>
</template>

<style scoped>
.actions {
  display: flex;
  justify-content: flex-end;
}
</style>
