<script setup lang="ts">
import type { Suit } from '#engine/cards/card';
import { indexColour, suitColour } from '../palette';
import SuitGlyph from './SuitGlyph.vue';

defineProps<{ index: string; suit: Suit; french: boolean }>();

/** Drawn with a pen, 36 high, so that two figures fit the strip that a fanned hand leaves. */
const STROKES: Readonly<Record<string, string>> = {
  1: 'M4 7L13 0V36M4 36H21',
  2: 'M1 8C2-3 21-3 21 9C21 18 6 24 1 36H22',
  3: 'M2 4C8-3 20-1 20 8C20 14 15 17 9 17C17 17 22 20 22 26C22 38 6 39 1 31',
  4: 'M17 36V0L0 26H24',
  5: 'M20 0H4L3 16C11 11 22 14 22 24C22 38 6 39 1 32',
  6: 'M18 1C7-2 1 8 1 22C1 41 22 40 22 25C22 11 4 11 1 23',
  7: 'M1 0H22C15 11 10 22 9 36',
  8: 'M11 17C-1 14 0 0 11 0S23 14 11 17C-3 20-2 36 11 36S25 20 11 17Z',
  9: 'M5 35C16 38 22 28 22 14C22-5 1-4 1 11C1 25 19 25 22 13',
  10: 'M-4 5L2 0V36M21 0C10 0 10 36 21 36S32 0 21 0Z',
  11: 'M-2 6L5 0V36M15 6L22 0V36',
  12: 'M-4 5L2 0V36M12 7C13-3 28-3 28 9C28 18 16 25 12 36H29',
  A: 'M0 36L11 0L23 36M4 25H19',
  J: 'M8 0H19V25C19 39 2 39 2 27',
  Q: 'M11 0C-4 0-4 35 11 35S26 0 11 0ZM13 26L24 38',
  K: 'M2 0V36M21 0L3 21M10 15L23 36',
};
</script>

<template>
  <g>
    <path
      :d="STROKES[index]"
      transform="translate(14 16)"
      :stroke="indexColour(suit, french)"
      stroke-width="6.5"
    />
    <SuitGlyph
      :suit
      :french
      :fill="suitColour(suit, french)"
      transform="translate(25 77) scale(0.52)"
    />
  </g>
</template>
