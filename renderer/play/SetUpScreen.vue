<script setup lang="ts">
import { CalendarDays, ChartLine, FolderOpen, GraduationCap, Puzzle } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { liveQuery } from '@/app/live-query';
import { send } from '@/app/send';
import { t } from '@/app/words';
import { usePeople } from '@/members/store';
import { choiceOf, useGames, useUsualRules } from '@/rules/choices';
import AppButton from '@/ui/AppButton.vue';
import AppPage from '@/ui/AppPage.vue';
import GameList from './GameList.vue';
import SetUpForm from './SetUpForm.vue';

const router = useRouter();
const { data: recent } = liveQuery('play.recent');
const usualRules = useUsualRules();
const games = useGames();
const people = usePeople();

const underWay = computed(() => recent.value?.filter(({ state }) => state !== 'finished') ?? []);
const finished = computed(() => recent.value?.filter(({ state }) => state === 'finished') ?? []);
/** With the house rules that the club has set, whatever it was played under. */
const lastFriendly = computed(() => {
  const last = recent.value?.find(({ tournament }) => !tournament);
  return last && { ...last, rules: { ...last.rules, ...choiceOf(games.all, last.rules)?.house } };
});

async function openRecord(): Promise<void> {
  const opened = await send('records.open');
  if (opened.ok && opened.value) await router.push('/play/record');
}
</script>

<template>
  <AppPage :title="t('play.setUp.title')">
    <template #actions>
      <AppButton :icon="CalendarDays" to="/play/day">{{ t('study.day.title') }}</AppButton>
      <AppButton :icon="Puzzle" to="/play/puzzles">{{ t('study.puzzles.title') }}</AppButton>
      <AppButton :icon="ChartLine" to="/play/your-record">{{ t('study.report.title') }}</AppButton>
      <AppButton :icon="GraduationCap" to="/learn">{{ t('learn.title') }}</AppButton>
      <AppButton :icon="FolderOpen" @click="openRecord">{{ t('play.setUp.openRecord') }}</AppButton>
    </template>
    <div v-if="recent && usualRules && people.isLoaded && games.all.length > 0" class="columns">
      <SetUpForm class="paper" :usual-rules :last="lastFriendly" />
      <div v-if="recent.length > 0" class="stack">
        <GameList :title="t('play.recent.underWay')" :sheets="underWay" />
        <GameList :title="t('play.recent.finished')" :sheets="finished" />
      </div>
    </div>
  </AppPage>
</template>

<style scoped>
.columns {
  display: flex;
  flex-wrap: wrap;
  align-items: flex-start;
  justify-content: center;
  gap: var(--space-4);
}

.columns > * {
  flex: 2 1 24rem;
  min-width: 0;
  max-width: 56rem;
}

.columns > form {
  flex: 3 1 40rem;
}
</style>
