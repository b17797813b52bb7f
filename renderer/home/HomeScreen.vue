<script setup lang="ts">
import { NotebookPen, Spade, Trophy, Usb, Users } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { liveQuery, SKIP } from '@/app/live-query';
import { useAppStore } from '@/app/store';
import { dotted, t } from '@/app/words';
import GamesUnderWay from '@/play/GamesUnderWay.vue';
import { lastCopyOf } from '@/settings/copies';
import RecentFriendlies from '@/sheet/friendly/RecentFriendlies.vue';
import SeasonLeaders from '@/standings/SeasonLeaders.vue';
import FixturesDue from '@/tournament/fixtures/FixturesDue.vue';
import UnderWay from '@/tournament/UnderWay.vue';
import AppButton from '@/ui/AppButton.vue';
import AppPage from '@/ui/AppPage.vue';
import BigChoice from '@/ui/BigChoice.vue';
import EmptyState from '@/ui/EmptyState.vue';
import NoteBox from '@/ui/NoteBox.vue';
import SafetyNotes from './SafetyNotes.vue';

const app = useAppStore();
const router = useRouter();
const { data: underWay } = liveQuery('tournaments.underWay');
const { data: members } = liveQuery('members.howMany');
const { data: safety } = liveQuery('backups.safety', () =>
  app.club?.kind === 'club' ? undefined : SKIP,
);
const needsMembers = computed(() => members.value === 0 && underWay.value?.length === 0);
</script>

<template>
  <AppPage :title="app.club?.name ?? ''">
    <template v-if="safety" #actions>
      <AppButton variant="quiet" :icon="Usb" to="/settings/backups">
        {{ dotted([lastCopyOf(safety), safety.trouble && t('home.copyWaits')]) }}
      </AppButton>
    </template>
    <NoteBox v-if="app.club?.kind === 'example'" class="folds">{{ t('home.example') }}</NoteBox>
    <div class="starts">
      <BigChoice
        :icon="Trophy"
        :title="t('home.startTournament')"
        :text="t('home.startTournamentHint')"
        :primary="!underWay?.some(({ kind }) => kind === 'evening') && !needsMembers"
        @click="router.push('/tournament/new')"
      />
      <BigChoice
        :icon="NotebookPen"
        :title="t('home.friendly')"
        :text="t('home.friendlyHint')"
        @click="router.push('/friendly')"
      />
      <BigChoice
        :icon="Spade"
        :title="t('home.play')"
        :text="t('home.playHint')"
        @click="router.push('/play')"
      />
    </div>
    <SafetyNotes v-if="safety" :safety />

    <EmptyState v-if="needsMembers" :title="t('home.noMembers')" :text="t('home.noMembersHint')">
      <AppButton variant="primary" large :icon="Users" to="/members">
        {{ t('home.addMembers') }}
      </AppButton>
    </EmptyState>
    <div class="columns">
      <div class="now stack">
        <UnderWay :tournaments="underWay ?? []" />
        <FixturesDue />
        <GamesUnderWay />
        <RecentFriendlies under-way />
      </div>
      <SeasonLeaders class="season" />
    </div>
  </AppPage>
</template>

<style scoped>
.starts {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
  gap: var(--space-4);
}

.columns {
  display: flex;
  flex-wrap: wrap;
  align-items: flex-start;
  gap: var(--space-4);
}

.now {
  flex: 3 1 36rem;
  min-width: 0;
}

.now:empty {
  display: none;
}

.season {
  flex: 1 1 24rem;
}
</style>
