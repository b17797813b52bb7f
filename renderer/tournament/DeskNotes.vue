<!-- What the organiser should know, on every page of a tournament. -->
<script setup lang="ts">
import { Trophy } from '@lucide/vue';
import { ref } from 'vue';
import { useRoute } from 'vue-router';
import type { Overview } from '#club/tournaments/views/overview';
import { send } from '@/app/send';
import { formats, say, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import NoteBox from '@/ui/NoteBox.vue';
import EntryNotes from './entrants/EntryNotes.vue';
import JointWinnersDialog from './JointWinnersDialog.vue';
import QualifiersNote from './QualifiersNote.vue';
import DivisionsDialog from './qualifying/DivisionsDialog.vue';
import { useTournament } from './store';

const { overview } = defineProps<{ overview: Overview }>();

/** With more level at the top, the standings say it better. */
const MOST_WINNERS_NAMED = 4;

const route = useRoute();
const desk = useTournament();
const isNaming = ref(false);
const isRenewing = ref(false);
</script>

<template>
  <div v-if="overview.finished" class="winners baize row">
    <Trophy v-if="!overview.nobodyHasWon" aria-hidden="true" />
    <h2 v-if="overview.nobodyHasWon">{{ t('tournament.notes.noWinner') }}</h2>
    <h2 v-else-if="overview.winners.length > MOST_WINNERS_NAMED">
      {{ t('tournament.notes.over') }}
    </h2>
    <h2 v-else>
      {{
        t('tournament.notes.winners', {
          count: overview.winners.length,
          names: formats().list(overview.winners),
        })
      }}
    </h2>
    <AppButton v-if="overview.kind === 'league'" class="folds" @click="isRenewing = true">
      {{ t('entrants.divisions.open') }}
    </AppButton>
    <AppButton
      v-if="overview.origin === 'app'"
      class="folds"
      @click="send('tournaments.reopen', { tournamentId: overview.id })"
    >
      {{ t('tournament.menu.reopen') }}
    </AppButton>
  </div>
  <template v-else>
    <NoteBox v-if="overview.nobodyHasWon" tone="coins">
      {{ t('tournament.notes.nobodyHasWon') }}
      <template #actions>
        <AppButton @click="isNaming = true">{{ t('tournament.notes.nameWinner') }}</AppButton>
      </template>
    </NoteBox>
    <NoteBox v-if="overview.waitingResults.length > 0" tone="coins">
      {{ t('tournament.notes.waiting') }}
      {{ overview.waitingResults.map(say).join(' · ') }}
    </NoteBox>
    <QualifiersNote v-if="overview.qualifiersChanged" :overview />
    <NoteBox v-if="overview.away > 0 && !route.path.endsWith('/entrants')" tone="coins">
      {{ t('tournament.notes.away', { count: overview.away }) }}
      <template #actions>
        <AppButton :to="`/tournament/${overview.id}/entrants`">
          {{ t('tournament.notes.checkIn') }}
        </AppButton>
      </template>
    </NoteBox>
  </template>
  <EntryNotes
    :tournament-id="overview.id"
    started
    @line-ups="desk.dialog = { kind: 'line-ups', matchId: $event }"
  />
  <DivisionsDialog v-if="isRenewing" :league="overview" @close="isRenewing = false" />
  <JointWinnersDialog v-if="isNaming" :overview @close="isNaming = false" />
</template>

<style scoped>
.winners {
  padding: var(--space-3) var(--space-5);
}

.winners > svg {
  color: var(--gold);
  font-size: var(--text-2xl);
}

h2 {
  flex: 1 1 16rem;
  min-width: 0;
}

@media screen and (height < 32rem) {
  .winners {
    padding-block: 0;
  }
}
</style>
