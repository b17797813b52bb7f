<!-- A row of a list of matches: whatever the slot puts first, then each side and its result. -->
<script setup lang="ts">
import type { MatchView } from '#club/tournaments/views/match';
import { say } from '@/app/words';
import { sideResult } from './match-words';

defineProps<{ match: MatchView }>();
</script>

<template>
  <tr>
    <slot />
    <td class="sides">
      <div :class="{ many: match.sides.length > 2 }">
        <template v-for="(side, index) in match.sides" :key="index">
          <span class="name" :class="{ won: side.outcome === 'won' || side.goesOn }"
            >{{ side.name ?? '…' }}<small v-if="side.move">{{ say(side.move) }}</small></span
          >
          <span class="box">
            {{ match.status === 'playing' ? '' : sideResult(side, match) }}
          </span>
        </template>
      </div>
    </td>
  </tr>
</template>

<style scoped>
.sides > div {
  display: grid;
  grid-template-columns: 1fr 13mm 13mm 1fr;
  align-items: center;
  gap: 1mm 2mm;
}

.sides > div:not(.many) > :nth-child(3) {
  order: 1;
}

.sides > div:not(.many) > :first-child {
  text-align: right;
}

.sides > .many {
  grid-template-columns: 1fr 13mm;
}

.won {
  font-weight: 700;
}

.box {
  height: 7mm;
  border: 0.5pt solid;
  line-height: 6.6mm;
  text-align: center;
  white-space: nowrap;
}
</style>
