<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { useRoute } from 'vue-router';
import { useAppStore } from '@/app/store';
import DeskServices from './DeskServices.vue';
import FileBanner from './FileBanner.vue';
import TopBar from './TopBar.vue';

const FileProblemScreen = defineAsyncComponent(() => import('@/welcome/FileProblemScreen.vue'));
const MigratingScreen = defineAsyncComponent(() => import('@/welcome/MigratingScreen.vue'));
const SecondCopyScreen = defineAsyncComponent(() => import('@/welcome/SecondCopyScreen.vue'));

const app = useAppStore();
const route = useRoute();

/** Another club, or other parameters, make a new screen with new stores. */
const screenKey = computed(() => JSON.stringify([app.club?.uid, route.params]));
</script>

<template>
  <RouterView v-if="route.meta.ownWindow" :key="screenKey" />
  <div v-else class="frame">
    <TopBar v-if="app.club && !app.problem && !app.isMigrating && !route.meta.bare" />
    <FileBanner v-if="!app.isMigrating" />
    <main :key="route.matched[0]?.path">
      <MigratingScreen v-if="app.isMigrating" />
      <SecondCopyScreen
        v-else-if="app.problem?.copy"
        :path="app.problem.path"
        :copy="app.problem.copy"
      />
      <FileProblemScreen v-else-if="app.problem" :problem="app.problem" />
      <RouterView v-else-if="app.club || route.meta.withoutClub" :key="screenKey" />
    </main>
    <DeskServices />
    <footer id="page-foot" />
  </div>
</template>

<style scoped>
.frame {
  display: flex;
  flex-direction: column;
  height: 100vh;
}

main {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: auto;
}
</style>
