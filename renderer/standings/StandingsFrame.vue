<!-- A tab for each open season, then the ratings and what the club remembers. -->
<script setup lang="ts">
import { History } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { seasonRoute } from '@/app/links';
import { t } from '@/app/words';
import ActionMenu from '@/ui/ActionMenu.vue';
import AppPage from '@/ui/AppPage.vue';
import TabBar from '@/ui/TabBar.vue';
import { useSeasons } from './store';

const { seasonId } = defineProps<{ title: string; subtitle?: string; seasonId?: number }>();

const seasons = useSeasons();
const router = useRouter();

const tabs = computed(() => {
  const shown = [...seasons.open, ...seasons.closed.filter(({ id }) => id === seasonId)];
  const own = shown.map(({ id, name }) => ({ label: name, to: seasonRoute(id) }));
  return [
    ...own,
    ...(seasons.all && seasons.open.length === 0
      ? [{ label: t('seasons.new'), to: '/standings' }]
      : []),
    { label: t('ratings.title'), to: '/standings/ratings' },
    { label: t('seasons.honours.title'), to: '/standings/honours' },
    { label: t('answers.trophies.title'), to: '/standings/trophies' },
    { label: t('answers.records.title'), to: '/standings/records' },
  ];
});
const past = computed(() =>
  seasons.closed.map(({ id, name }) => ({ label: name, run: () => router.push(seasonRoute(id)) })),
);
</script>

<template>
  <AppPage :title :subtitle>
    <template #actions><slot name="actions" /></template>
    <TabBar :label="t('app.places.standings')" :tabs>
      <slot name="views" />
      <ActionMenu
        v-if="past.length > 0"
        :label="t('seasons.past')"
        :icon="History"
        :actions="past"
      />
    </TabBar>
    <slot />
  </AppPage>
</template>
