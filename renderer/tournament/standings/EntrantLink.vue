<!-- A name that opens the entrant's matches. Its target fills the cell, which must be positioned. -->
<script setup lang="ts">
import { useTournament } from '../store';

defineProps<{ entrantId: number; name: string }>();

const desk = useTournament();
</script>

<template>
  <button type="button" @click="desk.dialog = { kind: 'matches', entrantId, name }">
    {{ name }}
  </button>
</template>

<style scoped>
button {
  padding: 0;
  border: 0;
  background: none;
  font-weight: 600;
  text-align: left;
  text-decoration: underline var(--rule-strong);
  text-underline-offset: 0.18em;
  overflow-wrap: anywhere;
}

button::after {
  position: absolute;
  inset: 0;
  content: '';
}

button:hover::after {
  background: var(--hover);
}
</style>
