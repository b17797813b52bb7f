<!-- Every move that is not a card: declarations, bids and calls, each with what is at stake. -->
<script setup lang="ts">
import type { Offer } from '#engine/games/played';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { declarationName, moveText } from '../announcements';
import { useCompany } from '../company';

const { offers, suggested } = defineProps<{ offers: readonly Offer[]; suggested?: string }>();
const emit = defineEmits<{ choose: [offer: Offer] }>();
const company = useCompany();

const CONCESSIONS = ['no-quiero', 'me-achico', 'mazo'];

function labelOf({ move, shows }: Offer): string {
  if (shows) return declarationName(shows, company);
  if (move.kind === 'bid') return `${move.amount}`;
  if (move.kind === 'silent' && offers.length === 1) return t('play.nothingToDeclare');
  return moveText(move, company);
}

function stakeOf({ move, stake }: Offer): string {
  const key = CONCESSIONS.includes(move.kind) ? 'play.gives' : 'play.points';
  return stake === null ? '' : t(key, { count: stake });
}

function isObvious({ move }: Offer): boolean {
  if (move.kind === 'mazo' || move.kind === 'claim') return false;
  return move.kind === 'declare' || move.kind === 'quiero' || offers.length === 1;
}

function isFirstChoice(offer: Offer): boolean {
  if (suggested) return offer.text === suggested;
  if (offer.move.kind === 'me-achico') return !offers.some(isObvious);
  return isObvious(offer) || offer.move.kind === 'pass';
}
</script>

<template>
  <AppButton
    v-for="offer in offers"
    :key="offer.text"
    :class="[offer.move.kind, { suggested: offer.text === suggested }]"
    :variant="isObvious(offer) ? 'primary' : 'plain'"
    :label="offer.move.kind === 'bid' ? moveText(offer.move, company) : undefined"
    :data-first-choice="isFirstChoice(offer) ? '' : undefined"
    @click="emit('choose', offer)"
  >
    {{ labelOf(offer) }}
    <span v-if="offer.stake !== null" class="stake">{{ stakeOf(offer) }}</span>
  </AppButton>
</template>

<style scoped>
.button {
  flex-direction: column;
  gap: 0;
  padding-block: 2px;
}

.button.bid {
  padding-inline: 0;
}

.button.claim {
  margin-left: var(--space-5);
}

.stake {
  font-size: var(--text-sm);
  font-weight: 400;
}

.suggested {
  box-shadow: 0 0 0 5px var(--gold);
}
</style>
