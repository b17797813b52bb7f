<script setup lang="ts">
import { GraduationCap } from '@lucide/vue';
import { computed } from 'vue';
import { useRoute } from 'vue-router';
import { liveQuery } from '@/app/live-query';
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';
import { LESSON_NAMES, RULES_PAGES } from '@/games/pages';
import AppButton from '@/ui/AppButton.vue';
import AppPage from '@/ui/AppPage.vue';
import TabBar from '@/ui/TabBar.vue';

const app = useAppStore();
const route = useRoute();
const { data: book } = liveQuery('learn.ruleBook');

const tabs = computed(() =>
  RULES_PAGES.map(({ path, label }) => ({ label: t(label), to: `/learn/${path}` })),
);
const likelyLesson = computed(
  () => RULES_PAGES.find(({ path }) => route.path === `/learn/${path}`)?.lesson,
);
</script>

<template>
  <AppPage class="learn" :title="t('learn.title')" :back="app.club ? '/play' : '/welcome'">
    <template #actions>
      <AppButton
        v-for="name in LESSON_NAMES"
        :key="name"
        :variant="name === likelyLesson ? 'primary' : 'plain'"
        :icon="GraduationCap"
        :to="`/lesson/${name}`"
      >
        {{ t(`learn.lessons.${name}`) }}
      </AppButton>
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
