<script setup lang="ts">
import { computed } from 'vue';
import type { SeasonCell, SeasonRow, SeasonView } from '#club/seasons/view';
import { FULL_WEIGHT } from '#engine/league/vocabulary';
import { formats, t } from '@/app/words';
import AppBadge from '@/ui/AppBadge.vue';
import LongList from '@/ui/LongList.vue';
import { sheetsRoute } from '../links';
import MovementMark from '../MovementMark.vue';

const { season } = defineProps<{ season: SeasonView }>();

const explanation = computed(() => {
  const { scale, attendance, bestNights } = season.scheme;
  const sentences = [
    scale.length > 0 &&
      t('seasons.key.scale', {
        scale: scale.map((points) => formats().number(points)).join(' · '),
      }),
    attendance > 0 && t('seasons.key.attendance', { points: formats().number(attendance) }),
    t('seasons.key.winners'),
    bestNights && t('seasons.key.dropped'),
  ];
  return sentences.filter(Boolean).join(' ');
});

function cellsOf(row: SeasonRow): (SeasonCell | undefined)[] {
  const byNight = new Map(row.cells.map((cell) => [cell.night, cell]));
  return season.nights.map((_, night) => byNight.get(night));
}
</script>

<template>
  <section class="paper">
    <LongList v-slot="{ shown }" :items="season.rows" :first="50">
      <div class="scroller">
        <table class="ledger" :aria-label="season.name">
          <thead>
            <tr>
              <th class="rank number" colspan="2">{{ t('seasons.rank') }}</th>
              <th class="member">{{ t('seasons.member') }}</th>
              <th class="number narrow">{{ t('seasons.points') }}</th>
              <th v-for="night in season.nights" :key="night.tournamentId" class="night">
                <AppBadge v-if="night.state === 'playing'" tone="swords">
                  {{ t('seasons.underWay') }}
                </AppBadge>
                <AppBadge v-if="night.weight !== FULL_WEIGHT" tone="coins">
                  ×{{ formats().number(night.weight / FULL_WEIGHT) }}
                </AppBadge>
                <RouterLink :to="`/tournament/${night.tournamentId}/standings`" :title="night.name">
                  {{ night.name }}
                </RouterLink>
                <span v-if="night.date" class="date">{{
                  formats().date(night.date, 'short')
                }}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(row, index) in shown" :key="index">
              <td class="number narrow">{{ row.rank }}</td>
              <td class="movement narrow"><MovementMark :movement="row.movement" /></td>
              <th class="member" scope="row">
                <RouterLink :to="`/members/${row.personId}`">{{ row.name }}</RouterLink>
              </th>
              <td class="number total">
                <RouterLink
                  :to="sheetsRoute({ person: row.personId, season: season.id })"
                  :title="t('seasons.sheetsOf', { name: row.name })"
                >
                  {{ formats().number(row.points) }}
                </RouterLink>
              </td>
              <td v-for="(cell, night) in cellsOf(row)" :key="night" class="night">
                <component
                  :is="cell.dropped ? 's' : 'span'"
                  v-if="cell"
                  :class="{ won: cell.place === 1 }"
                  :title="
                    t(cell.dropped ? 'seasons.droppedPlace' : 'seasons.place', {
                      place: cell.place,
                    })
                  "
                >
                  {{ formats().number(cell.points) }}
                </component>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
    </LongList>
  </section>
  <p class="muted">{{ explanation }}</p>
</template>

<style scoped>
.paper {
  padding: var(--space-2) var(--space-4);
}

/* Its own scroll bars keep the headings and the names in sight. */
.scroller {
  max-height: max(20rem, 100vh - 19.5rem);
  overflow: auto;
}

table {
  border-collapse: separate;
  border-spacing: 0;
}

thead th {
  position: sticky;
  top: 0;
  z-index: 1;
  background: var(--paper);
  vertical-align: bottom;
}

.ledger .rank {
  text-align: left;
}

.movement {
  padding: 0;
}

.member {
  position: sticky;
  left: 0;
  min-width: 13rem;
  background: var(--paper);
  font-weight: 600;
  overflow-wrap: anywhere;
}

thead .member {
  z-index: 2;
}

.member a:not(:hover) {
  text-decoration: none;
}

.total {
  background: var(--paper-shaded);
  font-size: var(--text-lg);
  font-weight: 700;
}

.night {
  width: 6.25rem;
  min-width: 6.25rem;
  max-width: 6.25rem;
  padding-inline: var(--space-1);
  text-align: center;
}

.night a {
  display: -webkit-box;
  overflow: hidden;
  font-weight: 400;
  line-height: 1.15;
  text-decoration: none;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.night a:hover {
  text-decoration: underline;
}

.date {
  color: var(--ink);
}

s {
  color: var(--ink-soft);
  text-decoration: line-through 2px var(--cups-ink);
}

.won {
  padding: 1px var(--space-2);
  border: 2px solid var(--coins);
  border-radius: 1em;
  background: var(--coins-wash);
}
</style>
