<script setup lang="ts">
import { PAINT } from '../palette';
</script>

<template>
  <g>
    <circle r="29" :fill="PAINT.gold" />
    <circle r="24.5" :stroke="PAINT.ochre" stroke-width="3" stroke-dasharray="0 5.13" />
    <circle r="20" :fill="PAINT.ochre" stroke-width="1" />
    <g :fill="PAINT.paleGold" stroke-width="0.7">
      <path
        v-for="turn in 4"
        :key="turn"
        d="M0-19Q8-11 0 0Q-8 11 0 19Q8 11 0 0Q-8-11 0-19Z"
        :transform="`rotate(${turn * 45})`"
      />
    </g>
    <circle r="5" :fill="PAINT.red" stroke-width="1" />
  </g>
</template>
