<script setup lang="ts">
import { Puzzle } from '@lucide/vue';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppPage from '@/ui/AppPage.vue';
import EmptyState from '@/ui/EmptyState.vue';
import { usePlayer, whoOf } from '../player';
import PlayerChoice from '../PlayerChoice.vue';
import ReviewProgress from '../ReviewProgress.vue';
import GameReport from './GameReport.vue';

const player = usePlayer();
const { data: reports } = liveQuery('study.report', player.input);
</script>

<template>
  <AppPage
    :title="t('study.report.title')"
    :subtitle="player.chosen?.name ?? undefined"
    back="/play"
    :back-label="t('app.places.play')"
  >
    <template #actions><PlayerChoice :player /></template>
    <template v-if="player.chosen" #next>
      <AppButton variant="primary" :icon="Puzzle" :to="`/play/puzzles?who=${whoOf(player.chosen)}`">
        {{ t('study.puzzles.title') }}
      </AppButton>
    </template>

    <ReviewProgress :player />
    <GameReport v-for="report in reports" :key="report.kind" :report />
    <EmptyState
      v-if="player.all?.length === 0 || (reports?.length === 0 && player.reviewing.result)"
      :title="t('study.report.empty.title')"
      :text="t('study.report.empty.text')"
    >
      <AppButton variant="primary" to="/play">{{ t('play.newGame') }}</AppButton>
    </EmptyState>
  </AppPage>
</template>
