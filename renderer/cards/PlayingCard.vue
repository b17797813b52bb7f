<script setup lang="ts">
import { computed } from 'vue';
import { faceOf, printedNumber, suitOf } from '#engine/cards/card';
import type { Card, Face, Notation } from '#engine/cards/card';
import AceEmblem from './art/AceEmblem.vue';
import CardStock from './art/CardStock.vue';
import CornerIndex from './art/CornerIndex.vue';
import CourtFigure from './art/CourtFigure.vue';
import SuitSign from './art/SuitSign.vue';
import { useCardNames } from './card-names';
import { pipTransforms } from './pip-layouts';

const props = defineProps<{ card: Card; notation: Notation; french?: boolean }>();

const FRENCH_LETTERS: Partial<Record<Face, string>> = { 1: 'A', 8: 'J', 9: 'Q', 10: 'K' };

const { cardName } = useCardNames();
const suit = computed(() => suitOf(props.card));
const face = computed(() => faceOf(props.card));
const index = computed(() => {
  const letter = props.french ? FRENCH_LETTERS[face.value] : undefined;
  return letter ?? `${printedNumber(props.card, props.notation)}`;
});
</script>

<template>
  <CardStock :label="cardName(card, notation, french)">
    <CourtFigure v-if="face > 7" :face :suit :french />
    <g v-else transform="translate(100 160)">
      <AceEmblem v-if="face === 1" :suit :french />
      <g v-for="transform in pipTransforms(suit, face, french)" :key="transform" :transform>
        <SuitSign :suit :french />
      </g>
    </g>
    <CornerIndex :index :suit :french />
    <CornerIndex :index :suit :french transform="rotate(180 100 160)" />
  </CardStock>
</template>
