<!-- A face making one of Truco's signs. It is as wide as --face-width. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Sign } from '#engine/games/truco/vocabulary';

const { sign } = defineProps<{ sign: Sign }>();

const AT_REST = {
  brows: 'M10 13h6M24 13h6',
  leftEye: 'M13 18v1.5',
  rightEye: 'M27 18v1.5',
  nose: '',
  mouth: 'M15 30h10',
};

/** Right and left are the signer's own. */
const GESTURES: Record<Sign, Partial<typeof AT_REST>> = {
  'ancho-de-espadas': { brows: 'M9 12q4-7 8-2M23 10q4-5 8 2' },
  'ancho-de-bastos': { rightEye: 'M31 16l-7 3 7 2' },
  'siete-de-espadas': { mouth: 'M7 25q4 6 12 5' },
  'siete-de-oros': { mouth: 'M33 25q-4 6-12 5' },
  tres: { mouth: 'M12 27h16M16 27v6h8v-6M20 27v6' },
  dos: { mouth: 'M18 25q7 1 2 4q5 3-2 4' },
  'ancho-falso': { mouth: 'M20 24a5 5.5 0 1 0 .1 0' },
  envido: { nose: 'M17 17l3-2 3 2M16 21l4-2 4 2M15 25l5-2 5 2' },
  nada: { leftEye: 'M9 18q4 5 8 0', rightEye: 'M23 18q4 5 8 0' },
};

const features = computed(() => Object.entries({ ...AT_REST, ...GESTURES[sign] }));
</script>

<template>
  <svg class="sign-face" viewBox="0 0 40 40" aria-hidden="true">
    <circle cx="20" cy="20" r="19" />
    <path v-for="[part, d] in features" :key="part" :d :class="{ made: part in GESTURES[sign] }" />
  </svg>
</template>

<style scoped>
svg.sign-face {
  flex: none;
  width: var(--face-width, 36px);
  height: var(--face-width, 36px);
  fill: none;
  stroke: var(--on-gold);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 2;
}

circle {
  fill: #f7dfbb;
  stroke-width: 1.2;
}

.made {
  stroke: #9c1f16;
  stroke-width: 2.4;
}
</style>
