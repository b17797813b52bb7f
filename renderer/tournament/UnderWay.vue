<!-- For the home screen: tournaments and leagues to go back to. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Overview } from '#club/tournaments/views/overview';
import { liveQuery } from '@/app/live-query';
import { dotted, formats, say, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import NoteBox from '@/ui/NoteBox.vue';
import { countEntrants } from './wording';

const { tournaments } = defineProps<{ tournaments: readonly Overview[] }>();
const { data: damaged } = liveQuery('tournaments.damaged');
const tonight = computed(() => tournaments.find(({ kind }) => kind === 'evening'));

function progressOf(tournament: Overview): string {
  const { next, kind, rounds, currentRoundId, matches, openMatches } = tournament;
  const round = rounds.find(({ id }) => id === currentRoundId);
  if (next.kind === 'start' || !round) return t('tournament.home.notStarted');
  return kind === 'league'
    ? t('tournament.fixtures.progress', { played: matches - openMatches, matches })
    : dotted([say(round.name), t('tournament.home.toPlay', { count: round.open })]);
}

function stateOf(tournament: Overview): string {
  const { date, entrants, entrantSize } = tournament;
  return dotted([
    date && formats().date(date),
    countEntrants(entrants, entrantSize),
    progressOf(tournament),
  ]);
}
</script>

<template>
  <NoteBox v-for="{ id, name } in damaged" :key="id" tone="cups">
    {{ t('tournament.home.damaged', { name }) }}
  </NoteBox>
  <section v-if="tournaments.length" class="under-way baize stack">
    <h2>{{ t('tournament.home.title') }}</h2>
    <ul class="stack">
      <li v-for="tournament in tournaments" :key="tournament.id" class="row">
        <div class="about">
          <h3>{{ tournament.name }}</h3>
          <p>{{ stateOf(tournament) }}</p>
        </div>
        <AppButton
          large
          :variant="tournament === tonight ? 'primary' : 'plain'"
          :to="`/tournament/${tournament.id}`"
          :aria-label="`${t('tournament.home.resume')}: ${tournament.name}`"
        >
          {{ t('tournament.home.resume') }}
        </AppButton>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.under-way {
  gap: var(--space-2);
  padding: var(--space-4) var(--space-5);
}

h2 {
  color: var(--on-baize-soft);
  font: 600 var(--text-md) var(--font-body);
}

h3 {
  font-size: var(--text-xl);
}

.about {
  flex: 1 1 18rem;
  min-width: 0;
}
</style>
