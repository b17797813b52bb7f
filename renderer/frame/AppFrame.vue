<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { useRoute } from 'vue-router';
import { useAppStore } from '@/app/store';
import DeskServices from './DeskServices.vue';
import TopBar from './TopBar.vue';

const FileProblemScreen = defineAsyncComponent(() => import('@/welcome/FileProblemScreen.vue'));

const app = useAppStore();
const route = useRoute();

/** Another club, or other parameters, make a new screen with new stores. */
const screenKey = computed(() => JSON.stringify([app.club?.uid, route.params]));
</script>

<template>
  <RouterView v-if="route.meta.ownWindow" :key="screenKey" />
  <div v-else class="frame">
    <TopBar v-if="app.club && !app.problem && !route.meta.bare" />
    <main :key="route.matched[0]?.path">
      <FileProblemScreen v-if="app.problem" :problem="app.problem" />
      <RouterView v-else-if="app.club || route.meta.withoutClub" :key="screenKey" />
    </main>
    <DeskServices />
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
