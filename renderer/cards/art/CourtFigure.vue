<script setup lang="ts">
import { computed } from 'vue';
import type { Face, Suit } from '#engine/cards/card';
import { LIVERIES, PAINT } from '../palette';
import { isLongSign } from '../pip-layouts';
import KingFigure from './KingFigure.vue';
import QueenFigure from './QueenFigure.vue';
import RidingFigure from './RidingFigure.vue';
import StandingFigure from './StandingFigure.vue';
import SuitSign from './SuitSign.vue';

const props = defineProps<{ face: Face; suit: Suit; french: boolean }>();

const figure = computed(() => {
  if (props.face === 8) return StandingFigure;
  if (props.face === 10) return KingFigure;
  return props.french ? QueenFigure : RidingFigure;
});

/** Every figure raises its hand to the same spot. */
const hold = computed(() =>
  isLongSign(props.suit, props.french)
    ? 'translate(164 78) rotate(5)'
    : 'translate(162 88) scale(0.95)',
);
</script>

<template>
  <g>
    <ellipse cx="90" cy="293" rx="64" ry="10" :fill="PAINT.grass" stroke="none" />
    <component :is="figure" :livery="LIVERIES[suit]" />
    <g :transform="hold"><SuitSign :suit :french /></g>
    <circle cx="160" cy="122" r="7" :fill="PAINT.skin" stroke-width="1.2" />
    <path d="M161 120H166M161 124H166" stroke-width="0.8" />
  </g>
</template>
