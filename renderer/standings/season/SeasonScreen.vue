<script setup lang="ts">
import { FileUp, ListChecks, Trophy } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { useRouter } from 'vue-router';
import { liveQuery } from '@/app/live-query';
import { routeId } from '@/app/screen-store';
import { t } from '@/app/words';
import ExportButton from '@/export/ExportButton.vue';
import YearbookButton from '@/export/YearbookButton.vue';
import AppButton from '@/ui/AppButton.vue';
import ChoiceField from '@/ui/ChoiceField.vue';
import EmptyState from '@/ui/EmptyState.vue';
import NoteBox from '@/ui/NoteBox.vue';
import PrintButton from '@/ui/PrintButton.vue';
import StandingsFrame from '../StandingsFrame.vue';
import NightsDialog from './NightsDialog.vue';
import RaceChart from './RaceChart.vue';
import SeasonMenu from './SeasonMenu.vue';
import SeasonTable from './SeasonTable.vue';
import { describeSeason } from './wording';

const seasonId = routeId('seasonId');
const router = useRouter();
const { data: season, refusal } = liveQuery('seasons.table', () => ({ seasonId }));
const shown = ref<'table' | 'race'>('table');
const isChoosingNights = ref(false);

const views = computed(() =>
  (['table', 'race'] as const).map((value) => ({ value, label: t(`seasons.views.${value}`) })),
);

watch(refusal, (why) => why?.code === 'seasons.unknown' && router.replace('/standings'));
</script>

<template>
  <StandingsFrame v-if="season" :title="season.name" :subtitle="describeSeason(season)" :season-id>
    <template #actions>
      <YearbookButton v-if="season.rows.length > 0" :season-id />
      <PrintButton v-if="season.rows.length > 0" :to="`/paper/season/${seasonId}`" />
      <ExportButton v-if="season.rows.length > 0" :subject="{ kind: 'season', id: seasonId }" />
      <SeasonMenu :season @choose-nights="isChoosingNights = true" />
    </template>
    <template v-if="season.rows.length > 0 && season.nights.length > 0" #views>
      <ChoiceField v-model="shown" :label="t('seasons.views.label')" hide-label :options="views" />
    </template>

    <NoteBox v-if="season.isOverdue" class="folds" tone="coins">{{ t('seasons.isOver') }}</NoteBox>
    <EmptyState
      v-if="season.rows.length === 0"
      :title="t('seasons.empty.title')"
      :text="t(season.gathers ? 'seasons.empty.gathers' : 'seasons.empty.byHand')"
    >
      <AppButton variant="primary" :icon="Trophy" to="/tournament/new">
        {{ t('home.startTournament') }}
      </AppButton>
      <AppButton :icon="ListChecks" @click="isChoosingNights = true">
        {{ t('seasons.nights.open') }}
      </AppButton>
      <AppButton :icon="FileUp" to="/import/results">{{ t('seasons.importResults') }}</AppButton>
    </EmptyState>
    <SeasonTable v-else-if="shown === 'table'" :season />
    <RaceChart v-else :season />

    <NightsDialog v-if="isChoosingNights" :season @close="isChoosingNights = false" />
  </StandingsFrame>
</template>
