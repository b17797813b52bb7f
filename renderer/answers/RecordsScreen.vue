<script setup lang="ts">
import { computed } from 'vue';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import StandingsFrame from '@/standings/StandingsFrame.vue';
import EmptyState from '@/ui/EmptyState.vue';
import { cardsOf } from './record-lines';
import RecordList from './RecordList.vue';

const { data: records } = liveQuery('answers.records', undefined, { slow: true });
const cards = computed(() => records.value && cardsOf(records.value));
</script>

<template>
  <StandingsFrame :title="t('answers.records.title')" :subtitle="t('answers.records.subtitle')">
    <p v-if="!cards" class="muted" role="status">{{ t('answers.records.working') }}</p>
    <EmptyState
      v-else-if="cards.length === 0"
      :title="t('answers.records.empty.title')"
      :text="t('answers.records.empty.text')"
    />
    <div v-else class="records">
      <RecordList v-for="card in cards" :key="card.title" :card />
    </div>
  </StandingsFrame>
</template>

<style scoped>
.records {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 24rem), 1fr));
  gap: var(--space-4);
}

.records > :last-child:nth-child(7) {
  grid-column: 1 / -1;
}
</style>
