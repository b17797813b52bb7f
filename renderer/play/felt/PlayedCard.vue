<!-- A card that has been played. It arrives from its seat, with the gesture of its signal. -->
<script setup lang="ts">
import { Bird, Crown, HandFist, MoveRight } from '@lucide/vue';
import type { Play } from '#engine/games/tresette/types';
import { t } from '@/app/words';
import { useCompany } from '../company';
import { placeOf, placeStyle } from './places';
import TableCard from './TableCard.vue';

defineProps<{ play: Play; led?: boolean; winning?: boolean }>();
const company = useCompany();

const GESTURES = { knock: HandFist, slide: MoveRight, fly: Bird };
</script>

<template>
  <li
    class="played"
    :class="[play.signal, { winning }]"
    :style="placeStyle(placeOf(play.seat, company))"
  >
    <span class="visually-hidden">{{ company.seatName(play.seat) }}:</span>
    <TableCard class="face" :card="play.card" />
    <span class="words">
      <span v-if="play.signal" class="word">
        <component :is="GESTURES[play.signal]" aria-hidden="true" />
        {{ t(`play.signals.${play.signal}`) }}
      </span>
      <span v-if="led" class="word led">{{ t('play.led') }}</span>
    </span>
    <span v-if="winning" class="crown" :title="t('play.takesTrick')">
      <Crown aria-hidden="true" />
      <span class="visually-hidden">{{ t('play.takesTrick') }}</span>
    </span>
  </li>
</template>

<style scoped>
.played {
  --from: calc(var(--x) * 28cqw) calc(var(--y) * 60cqh);
  position: absolute;
  top: calc(50% + (var(--card-y) - 0.5) * var(--card-width) * 1.6);
  left: calc(50% + (var(--card-x) * var(--spread, 1) - 0.5) * var(--card-width));
  font-size: min(var(--text-sm), var(--card-width) * 0.28);
}

.face {
  animation: laid calc(var(--beat) * 0.35) ease-out;
}

.winning .face {
  outline: 3px solid var(--gold);
}

.knock .face {
  animation: knocked calc(var(--beat) * 1.1) ease-in;
}

.slide .face {
  animation: slid calc(var(--beat) * 1.1) ease-in-out;
}

.fly .face {
  animation: tossed var(--beat) ease-in-out;
}

.words {
  position: absolute;
  z-index: 1;
  bottom: var(--space-1);
  left: 50%;
  display: grid;
  justify-items: center;
  gap: 2px;
  translate: -50%;
}

.word {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  padding: 0 var(--space-2);
  border: 1px solid var(--on-gold);
  border-radius: var(--radius-lg);
  background: var(--gold);
  color: var(--on-gold);
  font-weight: 700;
  line-height: 1.2;
  white-space: nowrap;
}

.led {
  background: var(--on-gold);
  color: var(--on-baize);
}

.crown {
  position: absolute;
  top: -6px;
  right: -6px;
  display: flex;
  padding: 3px;
  border: 1px solid var(--on-gold);
  border-radius: 50%;
  background: var(--gold);
  color: var(--on-gold);
  animation: crowned calc(var(--beat) * 0.2) calc(var(--beat) * 0.3) backwards;
}

@keyframes crowned {
  from {
    scale: 0;
  }
}

@keyframes laid {
  from {
    translate: var(--from);
  }
}

@keyframes knocked {
  0% {
    translate: var(--from);
  }
  30%,
  64%,
  98% {
    translate: 0;
    scale: 1;
    box-shadow: 0 0 0 12px rgb(from var(--gold) r g b / 55%);
  }
  47%,
  81% {
    scale: 1.22;
    box-shadow: 0 8px 14px rgb(0 0 0 / 45%);
  }
}

@keyframes slid {
  0% {
    translate: var(--from);
  }
  25% {
    translate: calc(var(--card-width) * -1.8) 0;
    rotate: -8deg;
  }
}

@keyframes tossed {
  0% {
    translate: var(--from);
    rotate: -360deg;
  }
  50% {
    translate: calc(var(--x) * 12cqw) -32cqh;
    scale: 1.45;
  }
}
</style>
