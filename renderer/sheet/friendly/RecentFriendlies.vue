<script setup lang="ts">
import { computed } from 'vue';
import type { SheetView } from '#club/sheets/view';
import { kindOf } from '#engine/vocabulary';
import { liveQuery } from '@/app/live-query';
import { formats, t } from '@/app/words';
import AppBadge from '@/ui/AppBadge.vue';
import { formatScores, hasSeveralGames, nameOfGame, sideNames } from '@/score/wording';

/** For the home screen: only those that have been begun and not finished. */
const { underWay } = defineProps<{ underWay?: boolean }>();

const MOST_UNDER_WAY = 3;

const { data: recent } = liveQuery('friendlies.recent');
const friendlies = computed(() =>
  underWay
    ? recent.value?.filter(({ state }) => state === 'playing').slice(0, MOST_UNDER_WAY)
    : recent.value,
);

function scoreOf(sheet: SheetView): string {
  if (sheet.state === 'blank') return '';
  if (hasSeveralGames(sheet)) return sheet.gamesWon.join('–');
  const totals = sheet.games[0]?.totals;
  return totals ? formatScores(totals, sheet.measure) : '';
}
</script>

<template>
  <section v-if="friendlies?.length" class="stack tight">
    <h2>{{ t(underWay ? 'sheet.friendly.under-way' : 'sheet.friendly.recent') }}</h2>
    <ul>
      <li v-for="sheet in friendlies" :key="sheet.matchId">
        <RouterLink :to="`/sheet/${sheet.matchId}`">
          <strong class="names">{{ sideNames(sheet).join(' – ') }}</strong>
          <span class="row spread">
            <span class="muted">
              {{ sheet.date && formats().date(sheet.date, 'short') }} ·
              {{ nameOfGame(kindOf(sheet.rules)) }}
            </span>
            <span class="row">
              {{ scoreOf(sheet) }}
              <AppBadge v-if="sheet.state !== 'finished'" tone="coins">
                {{ t(`sheet.friendly.states.${sheet.state}`) }}
              </AppBadge>
            </span>
          </span>
        </RouterLink>
      </li>
    </ul>
  </section>
</template>

<style scoped>
a {
  display: block;
  padding: var(--space-2);
  border-top: 1px solid var(--rule-strong);
  text-decoration: none;
}

a:hover {
  background: var(--hover);
}

.names {
  display: block;
}
</style>
