<script setup lang="ts">
import { PAINT } from '../palette';

defineProps<{ hair: string; bearded?: boolean }>();
</script>

<template>
  <g stroke-width="1.2">
    <path
      d="M-16-13C-24-2-19 6-23 14C-20 22-10 20-8 16H8C10 20 20 22 23 14C19 6 24-2 16-13C8-22-8-22-16-13Z"
      :fill="hair"
    />
    <path d="M-6 12V24Q0 28 6 24V12Z" :fill="PAINT.skin" />
    <path d="M-14-8Q-4-9 1-14Q7-9 14-8C16 8 9 19 0 19S-16 8-14-8Z" :fill="PAINT.skin" />
    <path d="M-8 7h0M9 7h0" :stroke="PAINT.blush" stroke-width="5.5" opacity="0.6" />
    <template v-if="bearded">
      <path d="M-14 4Q-9 12 0 9Q9 12 14 4C18 22 9 32 0 39C-9 32-18 22-14 4Z" :fill="hair" />
      <path d="M-11 15Q-4 16 0 10Q4 16 11 15M-6 22L-4 29M0 23V33M6 22L4 29" stroke-width="0.9" />
    </template>
    <path :d="bearded ? 'M-2 17H2' : 'M-3 12Q1 14.5 5 12'" :stroke="PAINT.red" stroke-width="1.8" />
    <path d="M-10-4Q-6-6.5-3-4.5M4-4.5Q8-6.5 11-4M1-1L3 7H0" stroke-width="1" />
    <path d="M-5.5 0h0M7.5 0h0" stroke-width="3.4" />
  </g>
</template>
