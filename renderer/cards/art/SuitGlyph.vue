<script setup lang="ts">
import type { Suit } from '#engine/cards/card';

defineProps<{ suit: Suit; french: boolean }>();

/** Silhouettes 60 across, which stay distinct at the size of a letter. */
const LATIN: Record<Suit, string> = {
  coins:
    'M0-28a28 28 0 1 0 0 56a28 28 0 1 0 0-56ZM0-20a20 20 0 1 0 0 40a20 20 0 1 0 0-40Z' +
    'M0-17L5-5L17 0L5 5L0 17L-5 5L-17 0L-5-5Z',
  cups: 'M-24-28H24C24-8 16 2 5 5V16C7 21 17 21 18 29H-18C-17 21-7 21-5 16V5C-16 2-24-8-24-28Z',
  swords: 'M29-29L25-12L-1 12L8 21L2 27L-9 16L-22 30L-30 22L-16 9L-27-2L-21-8L-12 1L12-25Z',
  clubs:
    'M-27 22L-10-1L-15-12L-8-15L-4-9L5-23C16-38 37-19 24-6L13 2L20 8L15 14L5 7L-20 29Q-28 30-27 22Z',
};

const FRENCH: Record<Suit, string> = {
  coins: 'M0-31Q10-14 24 0Q10 14 0 31Q-10 14-24 0Q-10-14 0-31Z',
  cups: 'M0 29C-8 14-27 3-27-13C-27-31-4-33 0-15C4-33 27-31 27-13C27 3 8 14 0 29Z',
  swords:
    'M0-31C8-17 26-8 26 7C26 21 9 23 3 13Q4 24 11 30H-11Q-4 24-3 13C-9 23-26 21-26 7C-26-8-8-17 0-31Z',
  clubs:
    'M-7-5A13.5 13.5 0 1 1 7-5A13.5 13.5 0 1 1 3 11Q4 24 11 30H-11Q-4 24-3 11A13.5 13.5 0 1 1-7-5Z',
};
</script>

<template>
  <path :d="(french ? FRENCH : LATIN)[suit]" fill-rule="evenodd" stroke="none" />
</template>
