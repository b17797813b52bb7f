<!-- A bot's portrait in a medallion, in the deck's ink and paints. It is as wide as --portrait. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { BotName } from '#engine/table/vocabulary';
import type { BotLevel } from '#engine/vocabulary';
import { PAINT } from '@/cards/palette';
import { HAIRDOS, HATS, NECKWEAR, WHISKERS } from './features';
import { PORTRAITS } from './portraits';

const { level, name } = defineProps<{ level: BotLevel; name: BotName }>();

const GROUNDS: Record<BotLevel, string> = {
  beginner: PAINT.grass,
  club: PAINT.steel,
  master: PAINT.paleGold,
};

const portrait = computed(() => PORTRAITS[name]);
const hairdo = computed(() => HAIRDOS[portrait.value.hair[0]]);
const neckwear = computed(() => NECKWEAR[portrait.value.dress[0]]);
</script>

<template>
  <svg class="portrait" viewBox="5 5 90 90" aria-hidden="true">
    <circle cx="50" cy="50" r="45" :fill="GROUNDS[level]" />
    <g
      fill="none"
      :stroke="PAINT.ink"
      stroke-width="1.2"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      <path :d="hairdo.behind" :fill="portrait.hair[1]" />
      <g :fill="portrait.skin ?? PAINT.skin">
        <path d="M43 64L42 76L50 88L58 76L57 64Z" />
        <path d="M33 44a4 5 0 1 0 1 9M67 44a4 5 0 1 1-1 9" />
        <path d="M33 42C33 18 67 18 67 42C67 60 61 70 50 70S33 60 33 42Z" />
      </g>
      <path
        d="M12 104C12 84 26 79 42 75Q50 86 58 75C74 79 88 84 88 104Z"
        :fill="portrait.dress[1]"
      />
      <path :d="neckwear[0]" :fill="PAINT.paper" stroke-width="0.8" />
      <path :d="neckwear[1]" :fill="portrait.dress[2]" stroke-width="1" />

      <path
        d="M39.5 55h0M60.5 55h0"
        :stroke="PAINT.blush"
        stroke-width="7"
        :opacity="portrait.skin ? 0.25 : 0.55"
      />
      <path d="M43 47h0M57 47h0" stroke-width="3.8" />
      <path d="M39 42Q43 39.5 46.5 41.5M53.5 41.5Q57 39.5 61 42M50 48L52 54.5H49" />
      <path
        v-if="level === 'master'"
        d="M38 47l-2 1M62 47l2 1M41 51q2 1 4 0M55 51q2 1 4 0M44 36q6-1.5 12 0"
        stroke-width="0.6"
      />
      <path d="M44.5 61Q50 66 55.5 61" :stroke="PAINT.lips" stroke-width="1.6" />
      <g :fill="portrait.hair[1]">
        <path v-if="portrait.whiskers" :d="WHISKERS[portrait.whiskers]" fill-rule="evenodd" />
        <path :d="hairdo.front" />
      </g>
      <path
        v-if="portrait.wears?.includes('glasses')"
        d="M48 47a5.5 5.5 0 1 0 0 .1M52 47a5.5 5.5 0 1 1 0 .1M48 46q2-1.5 4 0M37 46l-4-1M63 46l4-1"
      />
      <path
        v-if="portrait.wears?.includes('earrings')"
        d="M32 54a2.6 2.6 0 1 0 .1 0ZM68 54a2.6 2.6 0 1 0 .1 0Z"
        :fill="PAINT.gold"
        stroke-width="0.8"
      />
      <template v-if="portrait.hat">
        <path :d="HATS[portrait.hat[0]][0]" :fill="portrait.hat[1]" />
        <path :d="HATS[portrait.hat[0]][1]" :fill="portrait.dress[2]" />
      </template>
    </g>
    <circle cx="50" cy="50" r="44" fill="none" :stroke="PAINT.ochre" stroke-width="3" />
  </svg>
</template>

<style scoped>
svg.portrait {
  flex: none;
  width: var(--portrait);
  height: var(--portrait);
  border-radius: 50%;
  box-shadow: 0 1px 4px rgb(0 0 0 / 45%);
}
</style>
