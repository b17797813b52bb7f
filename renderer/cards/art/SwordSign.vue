<script setup lang="ts">
import { PAINT } from '../palette';
</script>

<template>
  <g stroke-width="1.2">
    <path d="M0-61L7.5-45L6 30H-6L-7.5-45Z" :fill="PAINT.steel" stroke="none" />
    <path d="M0-61L7.5-45L6 30H0Z" :fill="PAINT.blue" stroke="none" />
    <path d="M0-61L7.5-45L6 30H-6L-7.5-45Z" />
    <path d="M-3.5 33H3.5V52H-3.5Z" :fill="PAINT.blue" />
    <path d="M-3 40L3 38M-3 45L3 43M-3 50L3 48" :stroke="PAINT.gold" stroke-width="1" />
    <path
      d="M0 25Q8 31 12 26C17 22 19 33 11 35Q5 35 0 37Q-5 35-11 35C-19 33-17 22-12 26Q-8 31 0 25Z"
      :fill="PAINT.gold"
    />
    <circle cy="31.5" r="2.2" :fill="PAINT.red" stroke="none" />
    <circle cy="55" r="5" :fill="PAINT.gold" />
  </g>
</template>
