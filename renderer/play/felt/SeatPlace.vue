<!-- A player at the table: their cards, their name, and what they have just said. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Card } from '#engine/cards/card';
import type { Seat } from '#engine/game/seats';
import type { SeatInScene } from '#engine/games/played';
import { botName } from '#engine/table/vocabulary';
import { t } from '@/app/words';
import BotFace from '../cast/BotFace.vue';
import { useCompany } from '../company';
import { placeOf, placeStyle } from './places';
import SignsGiven from './SignsGiven.vue';
import SpeechBubble from './SpeechBubble.vue';
import TableCard from './TableCard.vue';

const { seat, scene, faceUp, isQuiet } = defineProps<{
  seat: Seat;
  scene?: SeatInScene;
  toAct: boolean;
  isQuiet: boolean;
  faceUp?: readonly Card[];
}>();

const company = useCompany();
const place = computed(() => placeOf(seat, company));
const isFar = computed(() => place.value.x === 0 && place.value.y < 0);
const isCrowded = computed(() => company.sitters.length > 5);
const level = computed(() => company.sitters[seat]?.bot);
const held = computed(() => (scene?.out === 'folded' ? 0 : (scene?.handSize ?? 0)));
const cards = computed(() =>
  faceUp ? company.inOrder(faceUp) : new Array<null>(held.value).fill(null),
);
const spoken = computed(() =>
  isQuiet ? [] : scene?.announcements.filter(({ kind }) => kind !== 'signed'),
);
const signed = computed(() => scene?.announcements.find((said) => said.kind === 'signed'));
</script>

<template>
  <div
    class="seat"
    :class="{ crowded: isCrowded, bot: level, open: faceUp, nearest: place.y === 1 }"
    :style="placeStyle(place)"
    role="group"
    :aria-label="company.seatName(seat)"
  >
    <div v-if="seat !== company.nearSeat" class="fan" :class="{ few: !company.look.gathersTricks }">
      <TableCard
        v-for="(card, index) in cards"
        :key="card ?? index"
        :card
        :style="{ '--index': index }"
      />
    </div>
    <div class="plate" :class="{ 'to-act': toAct, out: scene?.out }" :aria-current="toAct">
      <BotFace v-if="level" :level :name="botName(level, seat, company.sitters)" />
      <div class="who">
        <div>
          <strong class="one-line" :title="company.seatName(seat)">
            {{ company.seatName(seat) }}
          </strong>
          <span v-if="scene?.out === 'folded'" class="role">{{ t('truco.folded') }}</span>
          <span
            v-for="role in scene?.out === 'folded' ? [] : scene?.roles"
            :key="role"
            class="role"
            :class="role"
          >
            {{ t(`play.roles.${role}`) }}
          </span>
        </div>
        <div v-if="level && place.y < 1" class="level" :title="t(`play.levels.${level}`)">
          {{ t(`play.ranks.${level}`) }}
        </div>
      </div>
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
  translate: calc(-50% - var(--x) * 50%) calc(-50% - var(--y) * 50%);
}

.fan {
  --card-width: min(6.5cqh, 4.6cqw);
  --showing: 0.26;
  display: flex;
  height: var(--fan-height);
  overflow-y: clip;
}

.bot {
  --portrait: calc(var(--fan-height) + var(--bot-plate-height) - 4px);
}

.bot.open {
  --portrait: 2.75rem;
}

.bot.nearest {
  --portrait: 38px;
}

.bot:not(.open) .fan {
  margin-left: calc(var(--portrait) * 0.8);
}

/* Face up, each card shows the whole of its corner. */
.open .fan {
  --card-width: 8.5cqw;
  --showing: 0.28;
}

.open .fan.few {
  --showing: 0.85;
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
  min-width: 18cqw;
  max-width: 28cqw;
  min-height: 36px;
  padding: 0 var(--space-3);
  border: 2px solid rgb(255 255 255 / 18%);
  border-radius: 1.5em;
  background: var(--baize-deep);
  font-size: var(--text-sm);
  line-height: 1.15;
}

.crowded .plate {
  max-width: 25cqw;
}

.bot .plate {
  justify-content: space-between;
  padding-left: calc(var(--portrait) + var(--space-1));
}

.bot:not(.open) .plate {
  min-width: 23cqw;
}

.portrait {
  position: absolute;
  bottom: -3px;
  left: -3px;
}

.who {
  min-width: 0;
  padding-block: 1px;
}

.who > div {
  display: flex;
  gap: var(--space-2);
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

@media (height < 530px) {
  .who > .level {
    display: none;
  }
}

@keyframes dealt {
  from {
    opacity: 0;
    translate: calc(var(--x) * -12cqw) calc(var(--card-width) * 1.1);
  }
}
</style>
