<!-- A match as a row of a ledger. The slots stand before and after its sides. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { MatchView } from '#club/tournaments/views/match';
import type { Measure } from '#engine/vocabulary';
import { t } from '@/app/words';
import { sideName, sideScore } from './wording';

const { match, measure } = defineProps<{ match: MatchView; measure: Measure }>();

const result = computed(() => {
  if (match.status === 'forfeited') return t('tournament.status.forfeited');
  const scores = match.sides.map((side) => sideScore(match, side, measure));
  if (scores.every(Boolean)) return scores.join(' – ');
  return match.status === 'finished'
    ? t('tournament.status.finished')
    : t('tournament.match.sheet');
});
</script>

<template>
  <tr>
    <slot name="before" />
    <template v-if="match.kind === 'contest'">
      <td>
        <template v-for="(side, index) in match.sides" :key="index">
          <span v-if="index > 0" class="muted"> – </span>
          <component :is="side.outcome === 'won' ? 'strong' : 'span'">{{
            sideName(side)
          }}</component>
        </template>
      </td>
      <td class="number narrow">
        <RouterLink v-if="match.status !== 'undecided'" :to="`/sheet/${match.id}`">
          {{ result }}
        </RouterLink>
      </td>
    </template>
    <td v-else colspan="2" class="muted">
      {{ t(`tournament.idle.${match.kind}`) }}: {{ match.sides.map(sideName).join(', ') }}
    </td>
    <slot name="after" />
  </tr>
</template>

<style scoped>
a {
  display: inline-block;
  padding: var(--space-2) 0;
  font-weight: 600;
}
</style>
