<script setup lang="ts">
import { PAINT } from '../palette';
</script>

<template>
  <g stroke-width="1.2">
    <path d="M-19-4C-22-29 22-29 19-4Z" :fill="PAINT.red" />
    <path
      d="M-19 0L-27-25L-17-13L-13-29L-6-14L0-33L6-14L13-29L17-13L27-25L19 0Z"
      :fill="PAINT.gold"
    />
    <path d="M-20-6Q0-10 20-6L19 2Q0-2-19 2Z" :fill="PAINT.gold" />
    <path d="M-11-3.5h0M0-4.2h0M11-3.5h0" :stroke="PAINT.red" stroke-width="4" />
    <path d="M-27-26h0M-13-30h0M0-34h0M13-30h0M27-26h0" stroke-width="7" />
    <path d="M-27-26h0M-13-30h0M0-34h0M13-30h0M27-26h0" :stroke="PAINT.white" stroke-width="4.6" />
  </g>
</template>
