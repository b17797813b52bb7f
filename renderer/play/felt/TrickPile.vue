<!-- One trick, each card on the side of whoever played it. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { SceneTrick } from '#engine/game/scene';
import { useCompany } from '../company';
import { placeOf, placeStyle } from './places';
import PlayedCard from './PlayedCard.vue';

const { trick, gathering } = defineProps<{
  trick: SceneTrick;
  label: string;
  gathering?: boolean;
  /** A later trick has begun, so it no longer matters which card was led. */
  past?: boolean;
}>();
const company = useCompany();

const towardsWinner = computed(() =>
  gathering && trick.winner !== null ? placeStyle(placeOf(trick.winner, company)) : undefined,
);
</script>

<template>
  <ol
    class="trick"
    :class="{ gathering: towardsWinner }"
    :style="towardsWinner"
    :aria-label="label"
  >
    <PlayedCard
      v-for="(play, index) in trick.plays"
      :key="play.card"
      :play
      :led="index === 0 && !past"
      :winning="play.seat === trick.winner"
    />
  </ol>
</template>

<style scoped>
.trick {
  position: relative;
  width: var(--card-width);
  height: calc(var(--card-width) * 3.3);
}

.gathering {
  opacity: 0;
  translate: calc(var(--x) * 36cqw) calc(var(--y) * 60cqh);
  scale: 0.3;
  transition: calc(var(--beat) * 0.5) ease-in;
  transition-property: opacity, translate, scale;
}
</style>
