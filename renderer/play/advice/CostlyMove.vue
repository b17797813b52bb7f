<!-- One move that the review faults: what the player saw, what was played, and what was better. -->
<script setup lang="ts">
import { Check, RotateCcw, X } from '@lucide/vue';
import { computed } from 'vue';
import type { CostlyMove } from '#club/advice/review';
import type { Card } from '#engine/cards/card';
import { dotted, formats, say, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { moveText } from '../announcements';
import { useCompany } from '../company';
import TableCard from '../felt/TableCard.vue';
import { costUnit } from './wording';

const { move } = defineProps<{ move: CostlyMove; mayTry: boolean }>();
const emit = defineEmits<{ try: [] }>();
const company = useCompany();

const heading = computed(() => {
  const amount = formats().number(move.cost, 1);
  const unit = costUnit(move.made, company);
  if (unit === 'auction') return t('coach.auctionCost', { amount });
  const trick = t('advice.review.trick', { number: move.trickNumber });
  return dotted([trick, t(`advice.review.cost.${unit}`, { amount })]);
});

function markOf(card: Card): 'made' | 'best' | undefined {
  if ('card' in move.made && move.made.card === card) return 'made';
  return 'card' in move.best.move && move.best.move.card === card ? 'best' : undefined;
}
</script>

<template>
  <li class="costly">
    <div class="heading row spread">
      <h4>{{ heading }}</h4>
      <AppButton v-if="mayTry" :icon="RotateCcw" @click="emit('try')">
        {{ t('coach.try.open') }}
      </AppButton>
    </div>
    <div class="words">
      <p>
        <X class="made" aria-hidden="true" />
        <span>{{ t('advice.review.made', { move: moveText(move.made, company) }) }}</span>
      </p>
      <p v-if="move.mistake" class="reason">{{ say(move.mistake.reason) }}</p>
      <p>
        <Check class="best" aria-hidden="true" />
        <strong>{{ t('advice.review.best', { move: moveText(move.best.move, company) }) }}</strong>
      </p>
      <p class="reason">{{ say(move.best.reason) }}</p>
      <p v-if="move.openMove" class="reason">
        {{ t('advice.open.move', { move: moveText(move.openMove, company) }) }}
      </p>
    </div>
    <figure v-if="move.onTable.length > 0">
      <figcaption>{{ t('advice.review.onTable') }}</figcaption>
      <div class="cards"><TableCard v-for="card in move.onTable" :key="card" :card /></div>
    </figure>
    <figure>
      <figcaption>{{ t('advice.review.inHand') }}</figcaption>
      <div class="cards">
        <div v-for="card in move.hand" :key="card" class="held" :class="markOf(card)">
          <TableCard :card />
          <X v-if="markOf(card) === 'made'" aria-hidden="true" />
          <Check v-else-if="markOf(card) === 'best'" aria-hidden="true" />
        </div>
      </div>
    </figure>
  </li>
</template>

<style scoped>
.costly {
  --card-width: 42px;
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-4);
  padding-block: var(--space-2);
  border-top: 1px solid var(--rule);
}

.heading {
  flex-basis: 100%;
}

.words {
  flex: 1 1 17rem;
}

h4 {
  margin: 0;
}

.words svg {
  width: 1em;
  height: 1em;
  margin-right: var(--space-1);
  vertical-align: -0.12em;
}

.reason,
figcaption {
  color: var(--ink-soft);
  font-size: var(--text-sm);
}

.cards {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
}

.held {
  display: grid;
  align-content: start;
  justify-items: center;
}

.made {
  color: var(--cups-ink);
}

.best {
  color: var(--clubs-ink);
}
</style>
