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
import SeatSpeech from './SeatSpeech.vue';
import TableCard from './TableCard.vue';

const { seat, scene, faceUp } = defineProps<{
  seat: Seat;
  scene?: SeatInScene;
  toAct: boolean;
  isQuiet: boolean;
  faceUp?: readonly Card[];
}>();

const company = useCompany();
const place = computed(() => placeOf(seat, company));
const isCrowded = computed(() => company.sitters.length > 5);
const level = computed(() => company.sitters[seat]?.bot);
const held = computed(() => (scene?.out === 'folded' ? 0 : (scene?.handSize ?? 0)));
const cards = computed(() =>
  faceUp ? company.inOrder(faceUp) : new Array<null>(held.value).fill(null),
);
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
    <SeatSpeech :seat :announcements="scene?.announcements ?? []" :is-quiet :is-crowded>
      <slot />
    </SeatSpeech>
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
