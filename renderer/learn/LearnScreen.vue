<script setup lang="ts">
import { GraduationCap, List } from '@lucide/vue';
import { computed } from 'vue';
import { useRoute } from 'vue-router';
import { liveQuery } from '@/app/live-query';
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';
import { RULES_PAGES } from '@/games/pages';
import AppButton from '@/ui/AppButton.vue';
import AppPage from '@/ui/AppPage.vue';
import TabBar from '@/ui/TabBar.vue';

const app = useAppStore();
const route = useRoute();
const { data: book } = liveQuery('learn.ruleBook');

const tabs = computed(() =>
  RULES_PAGES.map(({ path, label }) => ({ label: t(label), to: `/learn/${path}` })),
);
const lesson = computed(
  () => RULES_PAGES.find(({ path }) => route.path === `/learn/${path}`)?.lesson,
);
</script>

<template>
  <AppPage class="learn" :title="t('learn.title')" :back="app.club ? '/play' : '/welcome'">
    <template #actions>
      <AppButton v-if="lesson" variant="primary" :icon="GraduationCap" :to="`/lesson/${lesson}`">
        {{ t(`learn.lessons.${lesson}`) }}
      </AppButton>
      <AppButton :icon="List" to="/lessons">{{ t('learn.allLessons') }}</AppButton>
    </template>
    <TabBar :label="t('learn.pages')" :tabs />
    <RouterView v-if="book" :book />
  </AppPage>
</template>

<style scoped>
.page.learn {
  max-width: 76rem;
}
</style>
