<script setup lang="ts">
import type { Suit } from '#engine/cards/card';
import SuitGlyph from './art/SuitGlyph.vue';
import { useCardNames } from './card-names';
import { suitColour } from './palette';

defineProps<{ suit: Suit }>();

const { suitName } = useCardNames();
</script>

<template>
  <svg class="suit-mark" viewBox="-32 -32 64 64" role="img" :aria-label="suitName(suit)">
    <SuitGlyph :suit :french="false" :fill="suitColour(suit, false)" />
  </svg>
</template>

<style scoped>
.suit-mark {
  display: inline-block;
  flex: none;
  width: 1.2em;
  height: 1.2em;
  vertical-align: -0.22em;
}
</style>
