<script setup lang="ts">
import { CalendarClock, NotebookPen, Users, UserX } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import type { MatchView } from '#club/tournaments/views/match';
import { t } from '@/app/words';
import ActionMenu from '@/ui/ActionMenu.vue';
import AppButton from '@/ui/AppButton.vue';
import { useTournament } from './store';
import { isOver, matchName } from './wording';

const { match, withSheet } = defineProps<{ match: MatchView; withSheet?: boolean }>();

const desk = useTournament();
const router = useRouter();

const hasSquads = computed(() => !!desk.overview?.squadSize);

const actions = computed(() => [
  hasSquads.value && { label: t('entrants.lineUp.open'), icon: Users, run: openLineUps },
  !withSheet && {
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

function openLineUps(): void {
  desk.dialog = { kind: 'line-ups', matchId: match.id };
}

function open(kind: 'result' | 'forfeit' | 'postpone'): void {
  desk.dialog = { kind, match };
}
</script>

<template>
  <div v-if="!desk.overview?.finished && match.status !== 'undecided'" class="actions">
    <AppButton v-if="withSheet" class="folds" variant="quiet" :to="`/sheet/${match.id}`">
      {{ t('tournament.match.sheet') }}
    </AppButton>
    <AppButton
      :variant="isOver(match) ? 'quiet' : 'plain'"
      @click="open(match.status === 'forfeited' ? 'forfeit' : 'result')"
    >
      {{ t(isOver(match) ? 'tournament.match.correct' : 'tournament.match.result') }}
    </AppButton>
    <ActionMenu compact :label="t('tournament.moreFor', { name: matchName(match) })" :actions />
  </div>
  <div v-else-if="hasSquads && match.status === 'finished'" class="actions">
    <AppButton variant="quiet" @click="openLineUps">{{ t('entrants.lineUp.open') }}</AppButton>
  </div>
</template>

<style scoped>
.actions {
  display: flex;
  justify-content: flex-end;
}
</style>
