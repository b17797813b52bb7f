<!-- Chiamata: the winner of the auction names any card of the pack. -->
<script setup lang="ts">
import { computed } from 'vue';
import { FACES } from '#engine/cards/card';
import type { Scene } from '#engine/games/played';
import { t } from '@/app/words';
import FeltPanel from '../felt/FeltPanel.vue';
import TableCard from '../felt/TableCard.vue';
import { moveFocus } from './arrow-keys';

const { scene } = defineProps<{ scene: Scene; suggested?: string }>();
const emit = defineEmits<{ call: [text: string] }>();

const calls = computed(() =>
  scene.offers.flatMap(({ move, text }) => {
    if (move.kind !== 'call') return [];
    return { text, card: move.card, isOwn: scene.hand.some(({ card }) => card === move.card) };
  }),
);
const firstChoice = computed(() => calls.value.find(({ isOwn }) => !isOwn));
</script>

<template>
  <FeltPanel :title="t('play.callTitle')">
    <div class="pack" @keydown="moveFocus($event, FACES.length)">
      <button
        v-for="call in calls"
        :key="call.card"
        :class="{ own: call.isOwn, suggested: call.text === suggested }"
        :tabindex="call === firstChoice ? 0 : -1"
        :data-first-choice="call === firstChoice ? '' : undefined"
        @click="emit('call', call.text)"
      >
        <TableCard :card="call.card" />
        <span v-if="call.isOwn" class="mark">{{ t('play.ownCard') }}</span>
      </button>
    </div>
  </FeltPanel>
</template>

<style scoped>
.pack {
  --card-width: 7.4cqh;
  display: grid;
  grid-template-columns: repeat(10, auto);
  gap: var(--space-1) var(--space-3);
}

button {
  position: relative;
  padding: 0;
  border: 0;
  background: none;
}

button:hover {
  scale: 1.1;
}

.own > svg {
  opacity: 0.45;
}

.suggested {
  box-shadow: 0 0 0 5px var(--coins);
}

.mark {
  position: absolute;
  inset: auto 0 0;
  background: var(--ink);
  color: var(--paper);
  font-size: var(--text-sm);
}
</style>
