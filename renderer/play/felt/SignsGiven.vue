<!-- The signs that a seat has given, on its face and in words. They stay for the whole hand. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Sign } from '#engine/games/truco/vocabulary';
import { t } from '@/app/words';
import SignFace from '@/games/truco/SignFace.vue';

const { signs } = defineProps<{ signs: readonly Sign[]; facesOnly?: boolean }>();

/** A true hand has no more to say. Beyond that there is room only for the faces. */
const MOST_IN_WORDS = 4;

const given = computed(() =>
  [...new Set(signs)].map((sign) => {
    const times = signs.filter((each) => each === sign).length;
    return { sign, words: t(`play.signs.${sign}`) + (times > 1 ? ` ×${times}` : '') };
  }),
);
</script>

<template>
  <ul class="signs" :aria-label="t('truco.signs')">
    <li v-for="{ sign, words } in given" :key="sign" :title="words">
      <SignFace :sign />
      <span :class="{ 'visually-hidden': facesOnly || given.length > MOST_IN_WORDS }">{{
        words
      }}</span>
    </li>
  </ul>
</template>

<style scoped>
.signs {
  --face-width: 30px;
  display: flex;
  flex-wrap: wrap;
  gap: 2px var(--space-2);
  font-size: var(--text-sm);
  line-height: 1.1;
}

li {
  display: flex;
  align-items: center;
  gap: var(--space-1);
}

svg {
  animation: made calc(var(--beat) * 1.5) ease-in-out;
}

@keyframes made {
  30%,
  70% {
    scale: 1.6;
  }
}
</style>
