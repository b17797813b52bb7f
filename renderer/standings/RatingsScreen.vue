<script setup lang="ts">
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import EmptyState from '@/ui/EmptyState.vue';
import RatingsTable from './RatingsTable.vue';
import StandingsFrame from './StandingsFrame.vue';

const { data: tables } = liveQuery('ratings.tables', undefined, { slow: true });
</script>

<template>
  <StandingsFrame :title="t('ratings.title')" :subtitle="t('ratings.explained')">
    <p v-if="!tables" class="muted" role="status">{{ t('ratings.working') }}</p>
    <EmptyState
      v-else-if="tables.length === 0"
      :title="t('ratings.empty.title')"
      :text="t('ratings.empty.text')"
    />
    <template v-else>
      <div class="games">
        <RatingsTable v-for="table in tables" :key="table.game" :table />
      </div>
      <p class="muted">{{ t('ratings.smallPrint') }}</p>
    </template>
  </StandingsFrame>
</template>

<style scoped>
.games {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 32rem), 1fr));
  align-items: start;
  gap: var(--space-4);
}
</style>
