<script setup lang="ts">
import { useRoute } from 'vue-router';
import { liveQuery, SKIP } from '@/app/live-query';
import { explain, t } from '@/app/words';
import NightPictures from '@/pictures/NightPictures.vue';
import AppPage from '@/ui/AppPage.vue';
import EmptyState from '@/ui/EmptyState.vue';
import FinalOrderForm from './FinalOrderForm.vue';

const tournamentId = Number(useRoute().params.tournamentId) || undefined;
const { data: stored, refusal } = liveQuery('past.finalOrder', () =>
  tournamentId ? { tournamentId } : SKIP,
);
</script>

<template>
  <NightPictures v-slot="{ button, keepWith }" :tournament-id>
    <AppPage
      :title="stored?.name ?? t('past.title')"
      :subtitle="t('past.subtitle')"
      :back="tournamentId ? `/tournament/${tournamentId}/standings` : '/archive'"
    >
      <template #actions><component :is="button" /></template>
      <EmptyState v-if="refusal" :title="explain(refusal)" />
      <FinalOrderForm v-else-if="stored || !tournamentId" :stored @saved="keepWith" />
    </AppPage>
  </NightPictures>
</template>
