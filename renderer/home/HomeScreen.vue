<script setup lang="ts">
import { NotebookPen, Spade, Trophy } from '@lucide/vue';
import { useRouter } from 'vue-router';
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';
import GamesUnderWay from '@/play/GamesUnderWay.vue';
import RecentFriendlies from '@/sheet/friendly/RecentFriendlies.vue';
import SeasonLeaders from '@/standings/SeasonLeaders.vue';
import FixturesDue from '@/tournament/fixtures/FixturesDue.vue';
import UnderWay from '@/tournament/UnderWay.vue';
import AppPage from '@/ui/AppPage.vue';
import BigChoice from '@/ui/BigChoice.vue';
import NoteBox from '@/ui/NoteBox.vue';

const app = useAppStore();
const router = useRouter();
</script>

<template>
  <AppPage :title="app.club?.name ?? ''">
    <NoteBox v-if="app.club?.kind === 'example'">{{ t('home.example') }}</NoteBox>
    <UnderWay />
    <div class="starts">
      <BigChoice
        :icon="Trophy"
        :title="t('home.startTournament')"
        :text="t('home.startTournamentHint')"
        primary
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
    <FixturesDue />
    <GamesUnderWay />
    <RecentFriendlies under-way />
    <SeasonLeaders />
  </AppPage>
</template>

<style scoped>
.starts {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
  gap: var(--space-4);
}
</style>
