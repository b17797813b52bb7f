<!-- Leads to the latest open season, or offers to start one. -->
<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { ref, watch } from 'vue';
import { useRouter } from 'vue-router';
import { seasonRoute } from '@/app/links';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import EmptyState from '@/ui/EmptyState.vue';
import NewSeasonDialog from './season/NewSeasonDialog.vue';
import StandingsFrame from './StandingsFrame.vue';
import { useSeasons } from './store';

const seasons = useSeasons();
const router = useRouter();
const isStarting = ref(false);

watch(
  () => seasons.open[0],
  (season) => season && router.replace(seasonRoute(season.id)),
  { immediate: true },
);
</script>

<template>
  <StandingsFrame
    v-if="seasons.all && seasons.open.length === 0"
    :title="t('app.places.standings')"
  >
    <EmptyState :title="t('seasons.none.title')" :text="t('seasons.none.text')">
      <AppButton variant="primary" :icon="Plus" @click="isStarting = true">
        {{ t('seasons.start') }}
      </AppButton>
    </EmptyState>
    <NewSeasonDialog v-if="isStarting" @close="isStarting = false" />
  </StandingsFrame>
</template>
