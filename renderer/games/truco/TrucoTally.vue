<!-- Four strokes make a square, and the fifth is its diagonal. -->
<script setup lang="ts">
import { t } from '@/app/words';
import { tallyOf } from './tally';

defineProps<{ total: number; target: number | null }>();

const STROKES = ['M5 35V5', 'M5 5H35', 'M35 5V35', 'M35 35H5', 'M5 35L35 5'];
</script>

<template>
  <div class="tally" role="img" :aria-label="t('sheet.paper.tally', { count: total })">
    <div v-for="(half, index) in tallyOf(total, target)" :key="index" class="half">
      <span v-if="half.name" class="name muted">{{ t(`sheet.paper.${half.name}`) }}</span>
      <svg v-for="({ drawn, room }, square) in half.squares" :key="square" viewBox="0 0 40 40">
        <path class="room" :d="STROKES.slice(drawn, room).join('')" />
        <path class="drawn" :d="STROKES.slice(0, drawn).join('')" />
      </svg>
    </div>
  </div>
</template>

<style scoped>
.half {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-1) var(--space-2);
  padding-block: var(--space-1);
}

.half + .half {
  border-top: 2px solid var(--cups);
}

.name {
  width: 3.5rem;
  font: italic var(--text-sm) var(--font-heading);
  text-align: left;
}

svg {
  width: 2.75rem;
  fill: none;
  stroke-linecap: round;
}

.room {
  stroke: var(--rule);
  stroke-dasharray: 1 4;
  stroke-width: 2;
}

.drawn {
  stroke: var(--ink);
  stroke-width: 3.5;
}

@container (width < 30rem) {
  .name {
    width: 100%;
    text-align: center;
  }

  svg {
    width: 1.9rem;
  }
}
</style>
