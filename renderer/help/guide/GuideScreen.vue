<script setup lang="ts">
import { computed } from 'vue';
import { useRoute } from 'vue-router';
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';
import AppPage from '@/ui/AppPage.vue';
import TabBar from '@/ui/TabBar.vue';
import { CHAPTERS, CONTROLS, type Chapter, type Step } from './chapters';

const PICTURES = import.meta.glob<string>('./pictures/*/*.webp', {
  import: 'default',
  eager: true,
});
/** Stands on both sides of a control's name, which is then set in bold. */
const MARK = '\0';

const app = useAppStore();
const route = useRoute();

const chapters = Object.keys(CHAPTERS) as Chapter[];
const chapter = chapters.find((each) => each === route.params.chapter) ?? 'evening';
const tabs = computed(() =>
  chapters.map((each) => ({ label: t(`guide.${each}.name`), to: `/help/guide/${each}` })),
);

/** Plain words and the names of controls, by turns. */
function partsOf(step: Step): string[] {
  const names = Object.entries(CONTROLS).map(([name, key]): [string, string] => [
    name,
    MARK + t(key).replace('…', '') + MARK,
  ]);
  return t(`guide.${step}.text`, Object.fromEntries(names)).split(MARK);
}

function pictureOf(step: Step): string | undefined {
  return PICTURES[`./pictures/${app.language}/${step}.webp`];
}
</script>

<template>
  <AppPage :title="t('guide.title')" :back="app.club ? undefined : '/welcome'" narrow>
    <TabBar :label="t('guide.chapters')" :tabs />
    <section v-for="step in CHAPTERS[chapter]" :key="step" class="paper stack tight">
      <h2>{{ t(`guide.${step}.title`) }}</h2>
      <p>
        <component :is="at % 2 ? 'strong' : 'span'" v-for="(part, at) in partsOf(step)" :key="at">{{
          part
        }}</component>
      </p>
      <!-- The words say all that the picture shows. -->
      <img v-if="pictureOf(step)" :src="pictureOf(step)" alt="" />
    </section>
  </AppPage>
</template>

<style scoped>
p {
  font-size: var(--text-lg);
}

img {
  width: 100%;
  margin-block: var(--space-2);
  border: 4px solid var(--rule-strong);
  border-radius: var(--radius);
}
</style>
