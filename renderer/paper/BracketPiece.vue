<!-- Part of a bracket, joined by lines. It takes its size and colour from its parent. -->
<script setup lang="ts">
import { say } from '@/app/words';
import { gamesSoFar } from '@/tournament/wording';
import type { BracketPiece } from './bracket-pieces';
import { sideResult } from './match-words';

const { piece } = defineProps<{ piece: BracketPiece }>();

/** A side's people read best one above the other. */
function stacked(name: string | null = null): string {
  return name?.replaceAll(' / ', '\u00a0/\n') ?? '';
}

function joinOf(column: number, slot: number): string | null {
  const next = piece.columns[column + 1];
  if (!next) return null;
  if (next.slots.length === piece.columns[column]?.slots.length) return 'straight';
  return slot % 2 === 0 ? 'down' : 'up';
}
</script>

<template>
  <div class="piece">
    <div v-for="({ name, slots }, column) in piece.columns" :key="column" class="column">
      <p class="round">{{ say(name) }}</p>
      <div
        v-for="({ slot, match, through }, index) in slots"
        :key="slot"
        class="slot"
        :class="[joinOf(column, index), { fed: column > 0 }]"
      >
        <div v-if="match" class="match">
          <p v-for="(side, at) in match.sides" :key="at" :class="{ won: side.outcome === 'won' }">
            <span class="name">{{ stacked(side.name) }}</span>
            <small v-if="gamesSoFar(match, side)" class="games">{{
              gamesSoFar(match, side)
            }}</small>
            <span class="result">{{ sideResult(side, match) }}</span>
          </p>
        </div>
        <div v-else class="bye">
          <p>
            <span class="name">{{ stacked(through?.name) }}</span>
          </p>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.piece {
  --gutter: 0.6em;
  --line: 0.06em solid currentColor;
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  column-gap: calc(2 * var(--gutter));
}

.column {
  display: grid;
  grid-template: auto / minmax(0, 1fr);
  grid-auto-rows: 1fr;
}

.round {
  font-weight: 700;
  text-align: center;
}

.slot {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  padding: var(--match-gap) 0;
  break-inside: avoid;
}

.match {
  border: var(--line);
}

.match > p + p {
  border-top: var(--line);
}

.bye {
  border: var(--line);
  border-style: dotted;
}

.slot p {
  display: flex;
  align-items: center;
  gap: 0.3em;
  min-height: var(--side-height);
  padding: 0 0.3em;
}

.name {
  flex: 1;
  min-width: 0;
  white-space: pre-line;
}

.piece .games {
  max-width: 5em;
  font-size: 0.7em;
  text-align: right;
}

.result {
  white-space: nowrap;
}

.won {
  font-weight: 700;
}

.slot:is(.straight, .down, .up)::after,
.fed::before {
  content: '';
  position: absolute;
  top: 50%;
  width: var(--gutter);
  border-top: var(--line);
}

.fed::before {
  right: 100%;
}

.slot::after {
  left: 100%;
}

.slot.down::after {
  height: 50%;
  border-right: var(--line);
}

.slot.up::after {
  top: 0;
  height: 50%;
  border: var(--line);
  border-top: 0;
  border-left: 0;
}
</style>
