<script setup lang="ts">
import { computed } from 'vue';
import type { Suit } from '#engine/cards/card';
import { PAINT } from '../palette';
import { isLongSign } from '../pip-layouts';
import LaurelWreath from './LaurelWreath.vue';
import RoyalCrown from './RoyalCrown.vue';
import SuitSign from './SuitSign.vue';

const props = defineProps<{ suit: Suit; french: boolean }>();

const long = computed(() => isLongSign(props.suit, props.french));
</script>

<template>
  <g>
    <LaurelWreath />
    <template v-if="long">
      <g transform="scale(2.5 2.3)"><SuitSign :suit :french /></g>
    </template>
    <template v-else>
      <circle cy="77" r="5" :fill="PAINT.gold" stroke-width="1" />
      <RoyalCrown transform="translate(0 -76) scale(1.35)" />
      <g :transform="`scale(${suit === 'coins' && !french ? 2 : 1.6})`"
        ><SuitSign :suit :french
      /></g>
    </template>
  </g>
</template>
