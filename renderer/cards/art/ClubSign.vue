<script setup lang="ts">
import { PAINT } from '../palette';
</script>

<template>
  <g stroke-width="1.2">
    <path
      d="M6 6C7-3 12-8 17-10C18-1 14 5 6 6ZM-5 22C-12 20-16 14-16 6C-9 8-5 14-5 22Z"
      :fill="PAINT.leaf"
      stroke-width="1"
    />
    <path
      d="M-4.5 57C-3 36-6 14-8-8L-15-17L-12-22L-9-19C-10-30-14-38-13-48C-11-65 12-64 13-48L12-40L16-43L18-37L10-28C8 0 3 30 5 57Q0 62-4.5 57Z"
      :fill="PAINT.green"
    />
    <path d="M-6-50Q-7-42-4-32M-2-18L0 14" :stroke="PAINT.leaf" stroke-width="2.2" />
    <ellipse cx="4" cy="-44" rx="2.6" ry="4" :fill="PAINT.gold" stroke-width="0.8" />
    <ellipse cx="3.5" cy="-20" rx="2" ry="3.2" :fill="PAINT.gold" stroke-width="0.8" />
    <path d="M-3.7 32H4L5 57Q0 62-4.5 57Z" :fill="PAINT.leather" />
    <path d="M-5 29H5V34H-5Z" :fill="PAINT.gold" stroke-width="0.8" />
    <path d="M-15-17L-12-22M16-43L18-37" :stroke="PAINT.gold" stroke-width="2.6" />
  </g>
</template>
