<!-- For a tournament's own pages: the seasons in which it counts. -->
<script setup lang="ts">
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import CountsNowhere from './CountsNowhere.vue';
import WeightField from './WeightField.vue';

const { tournamentId } = defineProps<{ tournamentId: number }>();
const { data: seasons } = liveQuery('seasons.ofTournament', () => ({ tournamentId }));
</script>

<template>
  <CountsNowhere :tournament-id />
  <section v-if="seasons?.length" class="paper stack">
    <h2>{{ t('seasons.ofTournament') }}</h2>
    <div class="row top">
      <template v-for="{ seasonId, name, weight, isClosed } in seasons" :key="seasonId">
        <p v-if="isClosed">{{ t('seasons.countedInClosed', { name }) }}</p>
        <WeightField v-else :label="name" :season-id :tournament-id :weight />
      </template>
    </div>
  </section>
</template>
