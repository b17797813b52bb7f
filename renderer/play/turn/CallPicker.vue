<!-- Chiamata: the winner of the auction names any card of the pack. At other times it draws nothing. -->
<script setup lang="ts">
import { computed } from 'vue';
import { FACES, PACK } from '#engine/cards/card';
import type { Scene } from '#engine/games/played';
import { t } from '@/app/words';
import { useCompany } from '../company';
import FeltPanel from '../felt/FeltPanel.vue';
import TableCard from '../felt/TableCard.vue';
import TableMiddle from '../felt/TableMiddle.vue';
import { moveFocus } from './keys';

const { scene } = defineProps<{ scene: Scene; suggested?: string }>();
const emit = defineEmits<{ call: [text: string] }>();
const company = useCompany();

const calls = computed(() =>
  company.inOrder(PACK).flatMap((card) => {
    const offer = scene.offers.find(({ move }) => move.kind === 'call' && move.card === card);
    const isOwn = scene.hand.some((held) => held.card === card);
    return offer ? { text: offer.text, card, isOwn } : [];
  }),
);
const firstChoice = computed(() => calls.value.find(({ isOwn }) => !isOwn));
</script>

<template>
  <TableMiddle v-if="calls.length > 0">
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
  </TableMiddle>
</template>

<style scoped>
.pack {
  --card-width: 4.1cqw;
  display: grid;
  grid-template-columns: repeat(10, auto);
  gap: var(--space-1);
}

/* Only the top of each card shows, so that the pack fits between the seats. */
button {
  position: relative;
  height: min(var(--card-width) * 1.6, (100cqh - 2.2em - 24px) / 4);
  overflow: clip;
  display: flex;
  align-items: start;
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
  font-size: min(var(--text-sm), var(--card-width) * 0.42);
  line-height: 1.1;
}
</style>
