<!-- Each trick laid over the one before. Those that no longer matter are shaded. -->
<script setup lang="ts">
import type { SceneTrick } from '#engine/game/scene';
import { t } from '@/app/words';
import TrickPile from './TrickPile.vue';

/** The hand under way comes last. */
const { hands } = defineProps<{ hands: readonly (readonly SceneTrick[])[] }>();

function isPast(hand: number, trick: number): boolean {
  return hands
    .slice(hand)
    .flat()
    .slice(trick + 1)
    .some(({ plays }) => plays.length > 0);
}
</script>

<template>
  <div class="fanned" aria-live="polite">
    <template v-for="(tricks, hand) in hands" :key="hand">
      <TrickPile
        v-for="(trick, index) in tricks"
        :key="index"
        :class="{ past: isPast(hand, index) }"
        :style="{ '--index': index }"
        :trick
        :past="isPast(hand, index)"
        :label="t('play.trick')"
      />
    </template>
  </div>
</template>

<style scoped>
.fanned {
  --card-width: min(29.5cqh, 7.8cqw);
  --spread: 1.8;
  display: grid;
}

.fanned > * {
  grid-area: 1 / 1;
  translate: calc((var(--index) - 1) * var(--card-width) * 0.38);
}

.past {
  filter: brightness(0.8);
}
</style>
