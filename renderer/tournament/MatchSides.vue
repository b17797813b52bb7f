<!-- A match's sides, one above the other, with their scores. It leads to the sheet. -->
<script setup lang="ts">
import { Check } from '@lucide/vue';
import { RouterLink } from 'vue-router';
import type { MatchView } from '#club/tournaments/views/match';
import { say, t } from '@/app/words';
import SideName from '@/ui/SideName.vue';
import { useLineUps } from './entrants/line-ups';
import { gamesSoFar, sideName, sideScore } from './wording';

defineProps<{ match: MatchView }>();
const lineUpOf = useLineUps();
</script>

<template>
  <component
    :is="match.status === 'undecided' ? 'div' : RouterLink"
    :to="match.status === 'undecided' ? undefined : `/sheet/${match.id}`"
    class="sides"
  >
    <span
      v-for="(side, index) in match.sides"
      :key="index"
      class="side"
      :class="[side.outcome, { muted: side.name === null }]"
    >
      <span class="name" :title="side.name ?? undefined"
        ><SideName :name="sideName(side)" /><small v-if="gamesSoFar(match, side)">{{
          gamesSoFar(match, side)
        }}</small
        ><small v-if="lineUpOf(side)" class="line-up muted">{{ lineUpOf(side) }}</small
        ><small v-if="side.move" class="move">{{ say(side.move) }}</small
        ><small v-if="side.goesOn">{{ t('formats.moves.goesOn') }}</small></span
      >
      <Check v-if="side.outcome === 'won'" role="img" :aria-label="t('tournament.outcomes.won')" />
      <span class="score">{{ sideScore(match, side) }}</span>
    </span>
  </component>
</template>

<style scoped>
.sides {
  display: grid;
  grid-auto-rows: 1fr;
  text-decoration: none;
  outline-offset: -3px;
}

a:hover {
  background: var(--hover);
}

.side {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-width: 0;
  padding: var(--side-padding, var(--space-1) var(--space-3));
}

.side + .side {
  border-top: 1px solid var(--rule);
}

.name {
  flex: 1;
  min-width: 0;
  line-height: 1.25;
}

small {
  display: block;
  color: var(--clubs-ink);
  font-size: var(--text-sm);
  font-weight: 600;
  line-height: 1;
}

.line-up {
  color: var(--ink-soft);
  font-weight: 400;
  line-height: 1.25;
}

.move {
  color: var(--ink-soft);
  font-weight: 400;
}

.score {
  font-size: var(--score-size, var(--text-xl));
  font-weight: 600;
  white-space: nowrap;
}

.won {
  font-weight: 700;
}

.won svg {
  color: var(--clubs-ink);
}

.lost {
  color: var(--ink-soft);
}

.name :deep(span) {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

@media screen and (height < 32rem) {
  .name {
    display: flex;
    align-items: baseline;
    gap: var(--space-3);
  }

  small {
    flex: none;
  }

  .line-up {
    flex: initial;
  }
}
</style>
