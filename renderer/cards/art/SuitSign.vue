<script setup lang="ts">
import type { Component } from 'vue';
import type { Suit } from '#engine/cards/card';
import { suitColour } from '../palette';
import ClubSign from './ClubSign.vue';
import CoinSign from './CoinSign.vue';
import CupSign from './CupSign.vue';
import SuitGlyph from './SuitGlyph.vue';
import SwordSign from './SwordSign.vue';

defineProps<{ suit: Suit; french: boolean }>();

const SIGNS: Record<Suit, Component> = {
  coins: CoinSign,
  cups: CupSign,
  swords: SwordSign,
  clubs: ClubSign,
};
</script>

<template>
  <SuitGlyph v-if="french" :suit french :fill="suitColour(suit, true)" />
  <component :is="SIGNS[suit]" v-else />
</template>
