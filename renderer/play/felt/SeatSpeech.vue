<!-- What a seat has said and signed, on the side of its name where there is room. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Seat } from '#engine/game/seats';
import type { Announcement } from '#engine/games/played';
import { useCompany } from '../company';
import { placeOf } from './places';
import SignsGiven from './SignsGiven.vue';
import SpeechBubble from './SpeechBubble.vue';

const { seat, announcements, isQuiet } = defineProps<{
  seat: Seat;
  announcements: readonly Announcement[];
  isQuiet: boolean;
  isCrowded: boolean;
}>();

const company = useCompany();

const place = computed(() => placeOf(seat, company));
const isFar = computed(() => place.value.x === 0 && place.value.y < 0);
const spoken = computed(() =>
  isQuiet ? [] : announcements.filter(({ kind }) => kind !== 'signed'),
);
const signed = computed(() => announcements.find((said) => said.kind === 'signed'));
</script>

<template>
  <div
    class="speech"
    :class="[place.speaks, { near: place.y === 1, start: place.x < 0, crowded: isCrowded }]"
    aria-live="polite"
  >
    <SignsGiven
      v-if="signed && !isFar"
      :signs="signed.signs"
      :faces-only="isCrowded && place.y === 1"
    />
    <SpeechBubble v-for="said in spoken" :key="JSON.stringify(said)" :said :seat />
    <slot />
  </div>
  <div v-if="isFar" class="speech left" :class="{ crowded: isCrowded }" aria-live="polite">
    <SignsGiven v-if="signed" :signs="signed.signs" />
  </div>
</template>

<style scoped>
.speech {
  --bubble-corners: 18px 18px 18px 2px;
  position: absolute;
  display: flex;
  flex-direction: column;
  align-items: start;
  gap: var(--space-1);
  width: max-content;
  max-width: 30cqw;
}

.speech.right {
  top: var(--space-3);
  left: calc(100% + var(--space-3));
}

.speech.left {
  --bubble-corners: 18px 18px 2px;
  top: var(--space-3);
  right: calc(100% + var(--space-3));
  align-items: end;
}

.speech.near {
  top: auto;
  bottom: 0;
}

.speech.near:has(.with-cards + .with-cards) {
  left: calc(50% + 15cqw);
}

.speech.below {
  --bubble-corners: 18px 2px 18px 18px;
  top: calc(100% + var(--space-2));
  right: 0;
  align-items: end;
}

.speech.below.start {
  --bubble-corners: 2px 18px 18px;
  right: auto;
  left: 0;
  align-items: start;
}

.speech.left .signs,
.speech.below:not(.start) .signs {
  justify-content: end;
}

.speech.below .signs {
  width: 100%;
}

/* With six at the table, words stand side by side and keep to their own seat's room. */
.speech.crowded {
  flex-flow: row wrap;
  align-items: center;
  max-width: 21cqw;
}

.speech.crowded.below {
  top: calc(100% + var(--space-1));
  justify-content: end;
  max-width: 25cqw;
}

.speech.crowded.below.start {
  align-items: center;
  justify-content: start;
}

.speech.crowded :deep(.bubble) {
  padding: var(--space-1) var(--space-2);
  font-size: var(--text-md);
}
</style>
