<script setup lang="ts">
import { computed } from 'vue';
import { liveQuery } from '@/app/live-query';
import { dotted, t } from '@/app/words';
import AppPage from '@/ui/AppPage.vue';
import { usePlayer } from '../player';
import PlayerChoice from '../PlayerChoice.vue';
import ReviewProgress from '../ReviewProgress.vue';
import { listedOwn, listedStock, nextUnsolved } from './lists';
import PuzzleGrid from './PuzzleGrid.vue';

const player = usePlayer();
const { data: stock } = liveQuery('study.stock');
const { data: mistakes } = liveQuery('study.ownPuzzles', player.input);
const own = computed(() => (player.chosen ? listedOwn(player.chosen, mistakes.value) : []));
</script>

<template>
  <AppPage
    :title="t('study.puzzles.title')"
    :subtitle="t('study.puzzles.about')"
    back="/play"
    :back-label="t('app.places.play')"
  >
    <template #actions><PlayerChoice :player /></template>
    <div v-if="stock && player.all" class="abreast">
      <section class="paper stack" :aria-label="t('study.puzzles.own')">
        <h2>{{ dotted([t('study.puzzles.own'), player.chosen?.name]) }}</h2>
        <p class="muted">
          {{ t(own.length > 0 ? 'study.puzzles.aboutOwn' : 'study.puzzles.noneOwn') }}
        </p>
        <PuzzleGrid v-if="own.length > 0" :puzzles="own" is-primary />
        <ReviewProgress :player />
      </section>
      <section class="paper stack" :aria-label="t('study.puzzles.stock')">
        <h2>{{ t('study.puzzles.stock') }}</h2>
        <p class="muted">{{ t('study.puzzles.aboutStock') }}</p>
        <PuzzleGrid :puzzles="listedStock(stock)" :is-primary="!nextUnsolved(own)" />
      </section>
    </div>
  </AppPage>
</template>
