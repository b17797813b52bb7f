<script setup lang="ts">
import { PAINT } from '../palette';
</script>

<template>
  <g>
    <path d="M-4 6V18C-6 25-16 25-18 33H18C16 25 6 25 4 18V6Z" :fill="PAINT.gold" />
    <path d="M-18 30H18V35H-18Z" :fill="PAINT.red" />
    <path d="M-22-28C-23-6-15 7 0 8C15 7 23-6 22-28Z" :fill="PAINT.red" />
    <path d="M-12-10Q-10 0-5 4M0-9V5M12-10Q10 0 5 4" :stroke="PAINT.gold" stroke-width="2" />
    <path d="M-22-22Q0-16 22-22L20.5-13Q0-7-20.5-13Z" :fill="PAINT.gold" stroke-width="1" />
    <ellipse cy="-28" rx="23.5" ry="5.5" :fill="PAINT.gold" />
    <ellipse cy="-28" rx="18" ry="2.6" fill="#6d1d19" stroke="none" />
    <ellipse cy="14" rx="8" ry="4" :fill="PAINT.red" stroke-width="1.2" />
  </g>
</template>
