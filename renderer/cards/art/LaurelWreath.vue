<script setup lang="ts">
import { PAINT } from '../palette';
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
  </g>
</template>
