<!-- The foot of the table while a deal is played: whose turn it is, the offers and the hand. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { SUITS } from '#engine/cards/card';
import type { HeldCard } from '#engine/game/scene';
import type { Scene } from '#engine/games/played';
import { SIGNALS, type Signal } from '#engine/games/tresette/vocabulary';
import type { RefusalData } from '#engine/refusal';
import { explain, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { useCompany } from '../company';
import { signalOf } from '../offered-moves';
import HandOfCards from './HandOfCards.vue';
import { moveFocus } from './keys';
import OfferButtons from './OfferButtons.vue';
import SignButtons from './SignButtons.vue';

const { scene, suggested, refusal, isHeldUp } = defineProps<{
  scene: Scene;
  /** The move to mark, as an offer's text. */
  suggested?: string;
  refusal?: RefusalData;
  /** The player has the laptop out of turn. */
  isHeldUp?: boolean;
}>();
const emit = defineEmits<{ move: [text: string]; sign: [text: string] }>();
const company = useCompany();

/** The gesture to make with the next card. */
const signal = ref<Signal>();
watch(
  () => scene,
  () => (signal.value = undefined),
);

const plays = computed(() =>
  scene.offers.flatMap((offer) =>
    offer.move.kind === 'play'
      ? { ...offer, card: offer.move.card, signal: signalOf(offer.move) }
      : [],
  ),
);
const words = computed(() =>
  scene.offers.filter(({ move }) => !['play', 'call', 'claim'].includes(move.kind)),
);
/** A wrong one loses the game, so it stands last and apart, where no habit will press it. */
const claims = computed(() => scene.offers.filter(({ move }) => move.kind === 'claim'));
const maySignal = computed(() => plays.value.some((play) => play.signal));
const suggestedPlay = computed(() => plays.value.find(({ text }) => text === suggested));

const prompt = computed((): string => {
  if (refusal) return reasonFor(refusal);
  if (scene.toAct === null || scene.task === null) return '';
  const name = company.seatName(scene.toAct);
  if (scene.offers.length === 0)
    return t(isHeldUp ? 'truco.waitingFor' : 'play.prompts.waiting', { name });
  if (signal.value) return t(`play.signalMeanings.${signal.value}`);
  const isLeading = scene.task === 'play' && scene.trick.length === 0;
  const task = t(`play.prompts.${isLeading ? 'lead' : scene.task}`);
  return company.isShared ? `${name}: ${task}` : task;
});

/** The suit to follow is named as the cards show it. */
function reasonFor(refusal: RefusalData): string {
  const suit = SUITS.find((each) => refusal.code === `move.follow-${each}`);
  if (!suit || !company.french) return explain(refusal);
  return t('play.followFrench', { suit: company.suitName(suit) });
}

/** A suggested signal hands the focus on to its card, so that Enter twice makes the move. */
function toggle(chosen: Signal): void {
  signal.value = signal.value === chosen ? undefined : chosen;
  if (signal.value !== suggestedPlay.value?.signal) return;
  document.querySelector<HTMLElement>('.card-row .suggested')?.focus({ preventScroll: true });
}

function play({ card, text }: HeldCard): void {
  const offer = plays.value.find((each) => each.card === card && each.signal === signal.value);
  if (scene.offers.length > 0) emit('move', offer?.text ?? text);
}
</script>

<template>
  <div class="bar">
    <p role="status" :class="{ refused: refusal, steady: maySignal }">
      {{ prompt }}
      <span v-if="scene.ownEnvido !== null" class="own">
        {{ t('play.ownEnvido', { number: scene.ownEnvido }) }}
      </span>
      <span v-if="scene.ownFlor !== null" class="own">
        {{ t('truco.ownFlor', { number: scene.ownFlor }) }}
      </span>
    </p>
    <div
      v-if="words.length > 0 || maySignal"
      class="offers"
      role="group"
      :aria-label="t('play.offers')"
      @keydown="moveFocus"
    >
      <OfferButtons :offers="words" :suggested @choose="emit('move', $event.text)" />
      <AppButton
        v-for="each in maySignal ? SIGNALS : []"
        :key="each"
        :variant="signal === each ? 'primary' : 'plain'"
        :class="{ suggested: suggestedPlay?.signal === each }"
        :data-first-choice="suggestedPlay?.signal === each ? '' : undefined"
        :aria-pressed="signal === each"
        :title="t(`play.signalMeanings.${each}`)"
        @click="toggle(each)"
      >
        {{ t(`play.signals.${each}`) }}
      </AppButton>
      <OfferButtons :offers="claims" :suggested @choose="emit('move', $event.text)" />
    </div>
    <slot />
  </div>
  <HandOfCards
    :hand="scene.hand"
    :playable="plays.map(({ card }) => card)"
    :suggested="suggestedPlay?.card"
    @play="play"
  >
    <template #default="{ card }"><slot name="card" :card /></template>
  </HandOfCards>
  <SignButtons
    v-if="scene.signs.length > 0"
    :offers="scene.signs"
    :suggested
    @give="emit('sign', $event)"
  />
</template>

<style scoped>
.bar {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-4);
  min-height: 48px;
  margin-bottom: 20px;
}

p {
  font-weight: 600;
  line-height: 1.2;
}

/* The words change with the signal, and the buttons must stay put. */
.steady {
  flex-basis: 26rem;
  text-align: right;
}

.refused {
  padding: var(--space-2) var(--space-4);
  border-radius: var(--radius);
  background: var(--notice-error);
}

.own {
  display: block;
  font-weight: 400;
}

.offers {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-1);
  max-width: 85%;
}

.suggested {
  box-shadow: 0 0 0 5px var(--gold);
}
</style>
