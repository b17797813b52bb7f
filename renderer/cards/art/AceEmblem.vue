<script setup lang="ts">
import { computed } from 'vue';
import type { Suit } from '#engine/cards/card';
import { PAINT } from '../palette';
import { isLongSign } from '../pip-layouts';
import RoyalCrown from './RoyalCrown.vue';
import SuitSign from './SuitSign.vue';

const props = defineProps<{ suit: Suit; french: boolean }>();

const long = computed(() => isLongSign(props.suit, props.french));
</script>

<template>
  <g>
    <circle r="68" :fill="PAINT.paleGold" opacity="0.55" stroke="none" />
    <g v-for="side in [1, -1]" :key="side" :transform="`scale(${side} 1)`" stroke-width="1">
      <path d="M0 76A76 76 0 0 0 58-49" :stroke="PAINT.green" stroke-width="2" />
      <g v-for="sprig in 9" :key="sprig" :transform="`rotate(${92 - sprig * 14}) translate(76 0)`">
        <path d="M0 2Q12-2 9-17Q-1-11 0 2Z" :fill="PAINT.green" />
        <path d="M0 2Q-12-2-12-16Q-1-11 0 2Z" :fill="PAINT.leaf" />
        <circle r="2.4" :fill="PAINT.red" stroke="none" />
      </g>
      <path d="M0 77C14 84 12 100 36 108L27 112L28 122C6 112 8 94 0 77Z" :fill="PAINT.red" />
      <path d="M0 77C20 58 34 92 0 77Z" :fill="PAINT.red" />
    </g>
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
