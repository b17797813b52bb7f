<!-- A match as a row of a ledger. The slots stand before and after its sides. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { MatchView } from '#club/tournaments/views/match';
import { betweenScores } from '#engine/text';
import { t } from '@/app/words';
import { useLineUps } from './entrants/line-ups';
import { gamesSoFar, sideName, sideScore } from './wording';

const { match } = defineProps<{ match: MatchView }>();
const lineUpOf = useLineUps();

const columns = computed(() => [
  { look: 'home', sides: match.sides.slice(0, 1) },
  { look: 'result', sides: [] },
  { look: 'away', sides: match.sides.slice(1) },
]);

const result = computed(() => {
  if (match.status === 'forfeited') return t('tournament.status.forfeited');
  const scores = match.sides.map((side) => sideScore(match, side));
  if (scores.every(Boolean)) return scores.join(betweenScores(scores, ' – '));
  return match.status === 'finished'
    ? t('tournament.status.finished')
    : t('tournament.match.sheet');
});
</script>

<template>
  <tr>
    <slot name="before" />
    <template v-if="match.kind === 'contest'">
      <td v-for="(column, place) in columns" :key="place" :class="column.look">
        <component
          :is="side.outcome === 'won' ? 'strong' : 'div'"
          v-for="(side, index) in column.sides"
          :key="index"
        >
          {{ sideName(side) }}
          <span v-if="gamesSoFar(match, side)" class="muted">· {{ gamesSoFar(match, side) }}</span>
          <small v-if="lineUpOf(side)" class="muted">{{ lineUpOf(side) }}</small>
        </component>
        <RouterLink
          v-if="column.look === 'result' && match.status !== 'undecided'"
          :to="`/sheet/${match.id}`"
        >
          {{ result }}
        </RouterLink>
      </td>
    </template>
    <td v-else colspan="3" class="idle muted">
      {{ t(`tournament.idle.${match.kind}`) }}: {{ match.sides.map(sideName).join(', ') }}
    </td>
    <slot name="after" />
  </tr>
</template>

<style scoped>
.home,
.away {
  width: 33%;
  overflow-wrap: anywhere;
}

.home {
  text-align: right;
}

.result {
  width: 8rem;
  white-space: nowrap;
}

.result,
.idle {
  text-align: center;
}

strong,
small {
  display: block;
}

small {
  font-size: var(--text-sm);
  font-weight: 400;
}

a {
  display: inline-block;
  padding: var(--space-2) 0;
  font-weight: 600;
}

@media screen and (height < 32rem) {
  .home,
  .away {
    width: 42%;
    line-height: 1.15;
  }

  .result {
    width: auto;
  }
}
</style>
