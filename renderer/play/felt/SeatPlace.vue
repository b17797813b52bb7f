<!-- A player at the table: their cards, their name, and what they have just said. -->
<script setup lang="ts">
import { Bot } from '@lucide/vue';
import { computed } from 'vue';
import type { Card } from '#engine/cards/card';
import type { Seat } from '#engine/game/seats';
import type { SeatInScene } from '#engine/games/played';
import { t } from '@/app/words';
import { useCompany } from '../company';
import { placeOf, placeStyle } from './places';
import SignsGiven from './SignsGiven.vue';
import SpeechBubble from './SpeechBubble.vue';
import TableCard from './TableCard.vue';

const { seat, scene, faceUp } = defineProps<{
  seat: Seat;
  scene?: SeatInScene;
  toAct: boolean;
  faceUp?: readonly Card[];
}>();

const company = useCompany();
const place = computed(() => placeOf(seat, company));
const isFar = computed(() => place.value.x === 0 && place.value.y < 0);
const isCrowded = computed(() => company.sitters.length > 5);
const level = computed(() => company.sitters[seat]?.bot);
const held = computed(() => (scene?.out === 'folded' ? 0 : (scene?.handSize ?? 0)));
const cards = computed(() => faceUp ?? new Array<null>(held.value).fill(null));
const spoken = computed(() => scene?.announcements.filter(({ kind }) => kind !== 'signed'));
const signed = computed(() => scene?.announcements.find((said) => said.kind === 'signed'));
</script>

<template>
  <div
    class="seat"
    :class="{ crowded: isCrowded }"
    :style="placeStyle(place)"
    role="group"
    :aria-label="company.seatName(seat)"
  >
    <div v-if="seat !== company.nearSeat" class="fan" :class="{ open: faceUp }">
      <TableCard
        v-for="(card, index) in cards"
        :key="card ?? index"
        :card
        :style="{ '--index': index }"
      />
    </div>
    <div class="plate" :class="{ 'to-act': toAct, out: scene?.out }" :aria-current="toAct">
      <Bot v-if="level" role="img" :aria-label="t(`play.levels.${level}`)" />
      <strong class="one-line" :title="company.seatName(seat)">{{ company.seatName(seat) }}</strong>
      <span v-if="scene?.out === 'folded'" class="role">{{ t('truco.folded') }}</span>
      <span
        v-for="role in scene?.out === 'folded' ? [] : scene?.roles"
        :key="role"
        class="role"
        :class="role"
      >
        {{ t(`play.roles.${role}`) }}
      </span>
      <span
        v-if="scene?.tricksWon"
        class="tricks"
        :title="t('play.tricksWon', { count: scene.tricksWon })"
      >
        <TableCard :card="null" />
        <span aria-hidden="true">{{ scene.tricksWon }}</span>
        <span class="visually-hidden">{{ t('play.tricksWon', { count: scene.tricksWon }) }}</span>
      </span>
    </div>
    <div
      class="speech"
      :class="[place.speaks, { near: place.y === 1, start: place.x < 0 }]"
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
    <div v-if="isFar" class="speech left" aria-live="polite">
      <SignsGiven v-if="signed" :signs="signed.signs" />
    </div>
  </div>
</template>

<style scoped>
.seat {
  position: absolute;
  top: calc(50% + var(--y) * 50%);
  left: calc(50% + var(--x) * 50%);
  display: flex;
  flex-direction: column;
  align-items: center;
  width: max-content;
  min-width: 18cqw;
  max-width: 25cqw;
  translate: calc(-50% - var(--x) * 50%) calc(-50% - var(--y) * 50%);
}

.fan {
  --card-width: 6.5cqh;
  --showing: 0.3;
  display: flex;
  height: calc(var(--card-width) * 1.05);
  overflow-y: clip;
}

.fan.open {
  --card-width: min(10cqh, 6cqw);
  --showing: 0.3;
  height: calc(var(--card-width) * 0.75);
}

.fan > * {
  align-self: start;
  animation: dealt calc(var(--beat) * 0.5) calc(var(--beat) * var(--index) * 0.06) backwards;
}

.fan > :not(:first-child) {
  margin-left: calc(var(--card-width) * (var(--showing) - 1));
}

.plate {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  width: 100%;
  min-height: 36px;
  padding: 0 var(--space-3);
  border: 2px solid rgb(255 255 255 / 18%);
  border-radius: 18px;
  background: var(--baize-deep);
  font-size: var(--text-sm);
}

.plate.to-act {
  border-color: var(--gold);
  background: var(--gold);
  color: var(--on-gold);
  box-shadow: 0 0 0 4px rgb(from var(--gold) r g b / 30%);
}

.plate.out {
  border-style: dashed;
  background: none;
}

.role {
  flex: none;
  font-style: italic;
}

.role:not(.dealer, .mano) {
  font-weight: 700;
  text-decoration: underline;
}

.tricks {
  --card-width: 13px;
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--space-1);
}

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
.crowded .speech {
  flex-flow: row wrap;
  align-items: center;
  max-width: 21cqw;
}

.crowded .speech.below {
  top: calc(100% + var(--space-1));
  justify-content: end;
  max-width: 25cqw;
}

.crowded .speech.below.start {
  align-items: center;
  justify-content: start;
}

.crowded :deep(.bubble) {
  padding: var(--space-1) var(--space-2);
  font-size: var(--text-md);
}

@keyframes dealt {
  from {
    opacity: 0;
    translate: calc(var(--x) * -12cqw) calc(var(--card-width) * 1.1);
  }
}
</style>
