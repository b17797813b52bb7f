<script setup lang="ts">
import { PAINT } from '../palette';

defineProps<{ label: string }>();
</script>

<template>
  <svg class="card-stock" viewBox="0 0 200 320" role="img" :aria-label="label">
    <rect
      x="1"
      y="1"
      width="198"
      height="318"
      rx="14"
      :fill="PAINT.paper"
      :stroke="PAINT.edge"
      stroke-width="2"
    />
    <g
      fill="none"
      :stroke="PAINT.ink"
      stroke-width="1.5"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      <slot />
    </g>
  </svg>
</template>

<style scoped>
.card-stock {
  display: block;
  width: 100%;
  aspect-ratio: 5 / 8;
  /* The printed corners, so that a shadow or an outline follows them. */
  border-radius: 7.5% / 4.7%;
}
</style>
