<script setup lang="ts">
import { computed } from 'vue';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import GameList from './GameList.vue';

const MOST_SHOWN = 3;

const { data } = liveQuery('play.recent');
const sheets = computed(() =>
  (data.value ?? []).filter(({ state }) => state !== 'finished').slice(0, MOST_SHOWN),
);
</script>

<template>
  <GameList :title="t('play.recent.underWay')" :sheets />
</template>
