<script setup lang="ts">
import { ref } from 'vue';
import { useRoute } from 'vue-router';
import { liveQuery } from '@/app/live-query';
import { routeId } from '@/app/screen-store';
import { explain, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import EmptyState from '@/ui/EmptyState.vue';
import ReplayTable from './ReplayTable.vue';

const route = useRoute();
const source = route.params.matchId ? { matchId: routeId('matchId'), game: routeId('game') } : null;
const deal = ref(Number(route.query.deal) || 1);
const { data: view, refusal } = liveQuery('records.replay', () => ({ source, deal: deal.value }));
</script>

<template>
  <ReplayTable v-if="view" :view :source @show="deal = $event" />
  <EmptyState v-else-if="refusal" :title="t('play.replay.title')" :text="explain(refusal)">
    <AppButton variant="primary" to="/play">{{ t('play.newGame') }}</AppButton>
  </EmptyState>
</template>
