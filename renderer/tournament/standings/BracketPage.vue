<script setup lang="ts">
import type { BracketColumn } from '#club/tournaments/views/bracket';
import type { Overview } from '#club/tournaments/views/overview';
import { liveQuery } from '@/app/live-query';
import { say, t } from '@/app/words';
import EmptyState from '@/ui/EmptyState.vue';
import MatchSides from '../MatchSides.vue';

const { overview } = defineProps<{ overview: Overview }>();

const { data: view } = liveQuery('tournaments.bracket', () => ({ tournamentId: overview.id }));

/** How a column's matches join those before them: two into one, or one to one. */
function joint(columns: readonly BracketColumn[], index: number): string | undefined {
  const before = columns[index - 1]?.slots.length;
  if (before === undefined) return undefined;
  return before === columns[index]?.slots.length ? 'straight' : 'fork';
}
</script>

<template>
  <EmptyState v-if="view === null" :title="t('tournament.bracket.none')" />
  <div v-else-if="view" class="bracket baize stack">
    <div v-for="({ columns }, at) in view.sections" :key="at" class="section">
      <section
        v-for="({ name, slots }, index) in columns"
        :key="index"
        :class="[joint(columns, index), { feeds: index < columns.length - 1 }]"
        :aria-label="say(name)"
      >
        <h2>{{ say(name) }}</h2>
        <ol>
          <li v-for="{ slot, match, through } in slots" :key="slot">
            <div v-if="match" class="match paper" :class="match.status">
              <span v-if="match.status === 'playing' && match.table" class="table">
                <span class="visually-hidden">{{ t('tournament.tableWord') }}</span>
                {{ match.table }}
              </span>
              <MatchSides :match />
            </div>
            <p v-else class="bye one-line">
              {{ t('tournament.bracket.bye') }}{{ through ? `: ${through.name}` : '' }}
            </p>
          </li>
        </ol>
      </section>
    </div>
  </div>
</template>

<style scoped>
.bracket {
  --gap: var(--space-3);
  --line: 2px solid color-mix(in srgb, var(--on-baize) 45%, transparent);
  padding: var(--space-4);
  min-width: min-content;
}

.section {
  display: flex;
  justify-content: safe center;
  gap: calc(2 * var(--gap));
}

section {
  display: flex;
  flex: 1 0 13rem;
  flex-direction: column;
  min-width: 0;
  max-width: 30rem;
}

h2 {
  font-size: var(--text-lg);
}

ol {
  display: grid;
  flex: 1;
  grid-auto-rows: 1fr;
  grid-template-columns: minmax(0, 1fr);
}

li {
  position: relative;
  display: flex;
  align-items: center;
  padding-block: var(--space-1);
}

.match {
  --side-padding: var(--space-1) var(--space-2);
  --score-size: var(--text-md);

  display: flex;
  width: 100%;
  min-height: 68px;
  padding: 0;
  overflow: hidden;
  border: 0;
  font-size: var(--text-sm);
}

.match > :last-child {
  flex: 1;
  min-width: 0;
}

.table {
  display: grid;
  place-items: center;
  min-width: 2rem;
  background: var(--gold);
  color: var(--on-gold);
  font: 600 var(--text-lg) var(--font-heading);
}

.bye {
  width: 100%;
  padding: var(--space-1) var(--space-2);
  border: 1px dashed var(--on-baize-soft);
  border-radius: var(--radius);
  font-size: var(--text-sm);
}

/* Lines from each match to the one that it feeds. */
li::before,
li::after {
  position: absolute;
  width: var(--gap);
}

.feeds li::after,
.straight li::before {
  top: 50%;
  border-top: var(--line);
  content: '';
}

.feeds li::after {
  left: 100%;
}

li::before {
  right: 100%;
}

.fork li::before {
  top: 25%;
  height: calc(50% + 2px);
  border-left: var(--line);
  background: linear-gradient(var(--on-baize-soft), var(--on-baize-soft)) center / 100% 2px
    no-repeat;
  content: '';
}

@media screen and (height < 32rem) {
  .match {
    --side-padding: 0 var(--space-2);
    min-height: 0;
  }
}
</style>
