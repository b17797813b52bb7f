<script setup lang="ts">
import { computed } from 'vue';
import { useRoute } from 'vue-router';
import { liveQuery, SKIP } from '@/app/live-query';
import { explain, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import EmptyState from '@/ui/EmptyState.vue';
import { playerNamed } from '../player';
import { listedOwn, listedStock, nextUnsolved } from './lists';
import PuzzleTable from './PuzzleTable.vue';

const { path, params } = useRoute();
const player = params.who ? playerNamed(String(params.who)) : undefined;
const source = player ? { ...player, key: String(params.key) } : { stock: Number(params.number) };
const back = player ? `/play/puzzles?who=${params.who}` : '/play/puzzles';

const { data: puzzle, refusal } = liveQuery('study.puzzle', () => source);
const { data: stock } = liveQuery('study.stock', () => (player ? SKIP : undefined));
const { data: own } = liveQuery('study.ownPuzzles', () => player ?? SKIP);

const next = computed(() =>
  nextUnsolved(player ? listedOwn(player, own.value) : listedStock(stock.value), path),
);
const title = computed(() =>
  player ? t('study.puzzles.own') : t('study.puzzles.number', { number: Number(params.number) }),
);
</script>

<template>
  <PuzzleTable v-if="puzzle" :source :puzzle :title :next :back />
  <EmptyState v-else-if="refusal" :title="explain(refusal)">
    <AppButton variant="primary" :to="back">{{ t('study.puzzles.all') }}</AppButton>
  </EmptyState>
</template>
