<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import CardStock from './art/CardStock.vue';
import CoinSign from './art/CoinSign.vue';
import { PAINT } from './palette';

const WINE = '#7c2421';
const TILE = 20;
const COLUMNS = 8;
const ROWS = 14;

/** One path for the whole lattice: a table may show forty backs at once. */
const LATTICE = Array.from({ length: COLUMNS * ROWS }, (_, tile) => {
  const x = 30 + (tile % COLUMNS) * TILE;
  const y = 20 + Math.floor(tile / COLUMNS) * TILE;
  return `M${x} ${y}q2 8 10 10q-8 2-10 10q-2-8-10-10q8-2 10-10z`;
}).join('');

const { t } = useI18n();
</script>

<template>
  <CardStock :label="t('cards.back')">
    <rect x="10" y="10" width="180" height="300" rx="8" :fill="WINE" stroke="none" />
    <path :d="LATTICE" fill="#b5563f" stroke="none" />
    <g :stroke="PAINT.gold" stroke-width="2">
      <rect x="17" y="17" width="166" height="286" rx="4" />
      <path d="M100 78Q116 116 158 160Q116 204 100 242Q84 204 42 160Q84 116 100 78Z" :fill="WINE" />
    </g>
    <CoinSign transform="translate(100 160) scale(1.1)" />
  </CardStock>
</template>
