<!-- The seats, and between them the cards that are on the table. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Card } from '#engine/cards/card';
import type { SceneTrick } from '#engine/game/scene';
import type { Scene } from '#engine/games/played';
import { t } from '@/app/words';
import { useCompany } from '../company';
import { useTableSounds } from '../sound/table-sounds';
import FannedTricks from './FannedTricks.vue';
import SeatPlace from './SeatPlace.vue';
import TableMiddle from './TableMiddle.vue';
import TableNotes from './TableNotes.vue';
import TrickPile from './TrickPile.vue';

const { scene, finishedTrick, gathering } = defineProps<{
  scene: Scene | null;
  /** Shown in place of the trick that has not begun. */
  finishedTrick?: SceneTrick | null;
  gathering?: boolean;
  /** Every hand, face up. */
  hands?: readonly (readonly Card[])[];
}>();

const company = useCompany();

const tricks = computed((): SceneTrick[] => {
  const current = finishedTrick ?? { plays: scene?.trick ?? [], winner: scene?.taking ?? null };
  const open = scene?.openTricks ?? [];
  return scene?.count && open.length > 0 && current.plays.length === 0
    ? [...open]
    : [...open, current];
});

useTableSounds(() => ({
  tricks: [...(scene?.earlierHands?.flat() ?? []), ...tricks.value],
  tricksPlayed: scene?.tricksPlayed ?? 0,
  isGathering: gathering,
}));

/** The last trick has been gathered, and the count tells whatever was said. */
const isCleared = computed(
  () => company.look.gathersTricks && Boolean(scene?.count) && !finishedTrick,
);

/** Where tricks stay face up among more than two, each player's cards lie in front of them. */
const isFanned = computed(() => !company.look.gathersTricks && company.sitters.length > 2);
</script>

<template>
  <SeatPlace
    v-for="(_, seat) in company.sitters"
    :key="seat"
    :seat
    :scene="scene?.seats[seat]"
    :to-act="scene?.toAct === seat"
    :is-quiet="isCleared"
    :face-up="hands?.[seat]"
  >
    <slot name="speech" :seat />
  </SeatPlace>
  <TableNotes v-if="scene" :scene :tells-ties="isFanned" />
  <TableMiddle>
    <FannedTricks v-if="isFanned" :hands="[...(scene?.earlierHands ?? []), tricks]" />
    <div
      v-else
      class="tricks"
      :class="{ 'in-a-row': !company.look.gathersTricks }"
      aria-live="polite"
    >
      <div v-for="(trick, index) in tricks" :key="index" class="column">
        <TrickPile
          :trick
          :gathering
          :past="Boolean(tricks[index + 1]?.plays.length)"
          :label="t('play.trick')"
        />
        <span v-if="scene?.openTricks[index]?.winner === null" class="tie">
          {{ t('play.parda') }}
        </span>
      </div>
    </div>
  </TableMiddle>
</template>

<style scoped>
.tricks {
  display: flex;
  gap: calc(var(--card-width) * 0.3);
}

.in-a-row {
  width: calc(var(--card-width) * 3.6);
}

.column {
  position: relative;
}

.tie {
  position: absolute;
  top: 50%;
  left: 50%;
  padding: 0 var(--space-2);
  border-radius: var(--radius-lg);
  background: var(--gold);
  color: var(--on-gold);
  font-weight: 700;
  translate: -50% -50%;
}
</style>
