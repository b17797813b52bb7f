<!-- The looking player's cards. One that may not be played can still be tried, to be told why. -->
<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Card } from '#engine/cards/card';
import type { HeldCard } from '#engine/game/scene';
import { t } from '@/app/words';
import { useCompany } from '../company';
import CardRow from '../felt/CardRow.vue';
import TableCard from '../felt/TableCard.vue';
import { moveFocus } from './keys';

const { hand, playable, suggested } = defineProps<{
  hand: readonly HeldCard[];
  playable: readonly Card[];
  suggested?: Card;
}>();
const emit = defineEmits<{ play: [held: HeldCard] }>();

const company = useCompany();
const focused = ref<Card>();

const laidOut = computed(() =>
  company
    .inOrder(hand.map(({ card }) => card))
    .flatMap((card) => hand.filter((held) => held.card === card)),
);

/** Tab stops once in the hand; the arrows do the rest. */
const tabStop = computed(
  () => hand.find(({ card }) => card === focused.value)?.card ?? playable[0] ?? hand[0]?.card,
);
</script>

<template>
  <CardRow
    :class="{ choosing: playable.length > 0 }"
    :aria-label="t('play.hand')"
    @keydown="moveFocus"
  >
    <li v-for="(held, index) in laidOut" :key="held.card" :style="{ '--index': index }">
      <button
        :class="{ playable: playable.includes(held.card), suggested: held.card === suggested }"
        :aria-disabled="!playable.includes(held.card)"
        :data-first-choice="held.card === (suggested ?? playable[0]) ? '' : undefined"
        :tabindex="held.card === tabStop ? 0 : -1"
        @focus="focused = held.card"
        @click="emit('play', held)"
      >
        <TableCard :card="held.card" />
        <slot :card="held.card" />
      </button>
    </li>
  </CardRow>
</template>

<style scoped>
button {
  --focus: var(--focus-on-card);
  position: relative;
  display: block;
  padding: 0;
  border: 0;
  border-radius: var(--radius);
  background: none;
  outline-offset: 1px;
  outline-width: 4px;
  cursor: default;
  transition: translate 90ms;
}

.choosing button:not(.playable) > * {
  filter: brightness(0.72);
}

.playable {
  translate: 0 -8px;
  cursor: pointer;
}

.playable:hover,
.playable:focus-visible,
.suggested {
  translate: 0 -16px;
}

.suggested > svg {
  box-shadow: 0 0 0 6px var(--gold);
}

/* Keeps a raised card under the pointer that raised it. */
.playable::after {
  content: '';
  position: absolute;
  inset: 100% 0 -16px;
}
</style>
