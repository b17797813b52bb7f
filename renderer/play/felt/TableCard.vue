<!-- A card of the game being played, face up or down. It is as wide as --card-width. -->
<script setup lang="ts">
import type { Card } from '#engine/cards/card';
import CardBack from '@/cards/CardBack.vue';
import PlayingCard from '@/cards/PlayingCard.vue';
import { useCompany } from '../company';

defineProps<{ card: Card | null }>();
const company = useCompany();
</script>

<template>
  <CardBack v-if="card === null" class="table-card" aria-hidden="true" />
  <PlayingCard
    v-else
    class="table-card"
    :card
    :notation="company.look.game"
    :french="company.french"
  />
</template>

<style scoped>
svg.table-card {
  display: block;
  flex: none;
  width: var(--card-width);
  box-shadow: 0 1px 4px rgb(0 0 0 / 45%);
}
</style>
