<!-- The signs of the four suits fall across the table, once. -->
<script setup lang="ts">
import { SUITS } from '#engine/cards/card';
import SuitSign from '@/cards/art/SuitSign.vue';
import { PAINT } from '@/cards/palette';
import { useCompany } from '../company';

/** Steps of the golden ratio scatter them evenly. */
const SIGNS = Array.from({ length: 6 }, () => SUITS)
  .flat()
  .map((suit, index) => ({ suit, style: { '--across': (index * 0.618) % 1, '--index': index } }));

const company = useCompany();
</script>

<template>
  <div class="shower" aria-hidden="true">
    <svg v-for="({ suit, style }, index) in SIGNS" :key="index" viewBox="-60 -60 120 120" :style>
      <g fill="none" :stroke="PAINT.ink" stroke-width="1.5">
        <SuitSign :suit :french="company.french" />
      </g>
    </svg>
  </div>
</template>

<style scoped>
.shower {
  position: absolute;
  inset: 0;
  overflow: clip;
  pointer-events: none;
}

svg {
  position: absolute;
  top: -12cqh;
  left: calc(var(--across) * 94%);
  width: 12cqh;
  animation: fall 2.2s calc(var(--index) * 70ms) ease-in;
}

@keyframes fall {
  to {
    translate: 0 115cqh;
    rotate: calc((var(--across) - 0.5) * 2turn);
  }
}
</style>
