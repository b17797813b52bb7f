<script setup lang="ts">
import { GraduationCap, Lightbulb } from '@lucide/vue';
import { useRouter } from 'vue-router';
import { t } from '@/app/words';
import { LESSON_NAMES, LESSONS } from '@/games/pages';
import AppPage from '@/ui/AppPage.vue';
import BigChoice from '@/ui/BigChoice.vue';

const router = useRouter();

const GROUPS = [
  { name: 'first', icon: GraduationCap },
  { name: 'short', icon: Lightbulb },
] as const;
</script>

<template>
  <AppPage class="lessons" :title="t('learn.allLessons')" back="/learn">
    <div class="abreast">
      <section v-for="{ name: group, icon } in GROUPS" :key="group" class="stack">
        <h2>{{ t(`learn.groups.${group}`) }}</h2>
        <BigChoice
          v-for="name in LESSON_NAMES.filter((each) => LESSONS[each].group === group)"
          :key="name"
          :icon
          :title="t(`learn.lessons.${name}`)"
          :text="t(`learn.about.${name}`)"
          @click="router.push(`/lesson/${name}`)"
        />
      </section>
    </div>
  </AppPage>
</template>

<style scoped>
.page.lessons {
  max-width: 76rem;
}
</style>
