<script setup lang="ts">
import { Check, Hourglass, Play, TriangleAlert, UserX } from '@lucide/vue';
import { computed, type Component } from 'vue';
import type { MatchStatus, MatchView } from '#club/tournaments/views/match';
import { dotted, say, t } from '@/app/words';
import AppBadge from '@/ui/AppBadge.vue';
import type { Tone } from '@/ui/vocabulary';
import MatchActions from '../MatchActions.vue';
import MatchSides from '../MatchSides.vue';
import { groupName, matchName } from '../wording';

const { match, withRound } = defineProps<{
  match: MatchView;
  withRound?: boolean;
}>();

const LOOKS: Record<MatchStatus, { icon: Component; tone?: Tone }> = {
  undecided: { icon: Hourglass },
  absent: { icon: UserX },
  queued: { icon: Hourglass, tone: 'swords' },
  scheduled: { icon: Hourglass },
  playing: { icon: Play, tone: 'coins' },
  finished: { icon: Check, tone: 'clubs' },
  forfeited: { icon: UserX, tone: 'clubs' },
  damaged: { icon: TriangleAlert, tone: 'cups' },
};

const tableName = computed(() => match.table && t('tournament.table', { number: match.table }));
/** The card shows these by its scores and its button, and a badge would cost it a line. */
const isPlain = computed(() => match.status === 'playing' || match.status === 'finished');
const remarks = computed(() =>
  dotted([
    (withRound || match.ownName) && say(match.roundName),
    match.group && groupName(match.group),
  ]),
);
</script>

<template>
  <li
    class="card paper"
    :class="match.status"
    :aria-label="tableName ? `${tableName}: ${matchName(match)}` : matchName(match)"
  >
    <div class="number" aria-hidden="true">
      <template v-if="match.table">
        <span>{{ t('tournament.tableWord') }}</span>
        <strong>{{ match.table }}</strong>
      </template>
      <component :is="LOOKS[match.status].icon" v-else />
    </div>
    <p v-if="remarks" class="remarks muted">{{ remarks }}</p>
    <MatchSides class="sides" :match />
    <footer>
      <div class="state">
        <AppBadge :class="isPlain ? 'visually-hidden' : 'folds'" v-bind="LOOKS[match.status]">
          {{ t(`tournament.status.${match.status}`) }}
        </AppBadge>
        <AppBadge v-if="match.rematch" tone="cups">{{ t('tournament.match.rematch') }}</AppBadge>
      </div>
      <MatchActions :match with-sheet />
    </footer>
  </li>
</template>

<style scoped>
.card {
  position: relative;
  display: grid;
  grid-template: auto 1fr auto / 4rem minmax(0, 1fr);
  padding: 0;
  overflow: hidden;
  border: 0;
  --side-padding: var(--space-2) var(--space-3);
}

.number {
  display: flex;
  flex-direction: column;
  grid-row: span 3;
  align-items: center;
  justify-content: center;
  background: var(--paper-shaded);
  color: var(--ink-soft);
  font-size: var(--text-sm);
}

.number strong {
  font: 600 2.25rem / 1 var(--font-heading);
}

.playing .number {
  background: var(--gold);
  color: var(--on-gold);
}

.remarks {
  padding: var(--space-1) var(--space-3) 0;
  font-size: var(--text-sm);
  font-style: italic;
}

.sides {
  grid-area: 2 / 2;
}

footer {
  display: flex;
  flex-wrap: wrap;
  grid-area: 3 / 2;
  align-items: center;
  justify-content: space-between;
  min-height: calc(var(--target) + var(--space-2));
  padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
  border-top: 1px solid var(--rule);
}

.state {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--space-2);
  font-size: var(--text-sm);
}

@media screen and (height < 32rem) {
  .card {
    grid-template: auto 1fr / 3.5rem minmax(0, 1fr) auto;
    --side-padding: 0 var(--space-3);
    --score-size: var(--text-md);
  }

  .number {
    grid-row: span 2;
    line-height: 1;
  }

  .number strong {
    font-size: var(--text-2xl);
  }

  footer {
    grid-area: 1 / 3 / span 2;
    gap: var(--space-2);
    min-height: 0;
    border-top: 0;
  }
}
</style>
