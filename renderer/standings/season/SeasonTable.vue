<script setup lang="ts">
import { computed, ref } from 'vue';
import { RouterLink, type RouteLocationRaw } from 'vue-router';
import type { SeasonRow, SeasonView } from '#club/seasons/view';
import { sheetsRoute } from '@/app/links';
import { formats, t } from '@/app/words';
import AppBadge from '@/ui/AppBadge.vue';
import AppButton from '@/ui/AppButton.vue';
import LongList from '@/ui/LongList.vue';
import MovementMark from '../MovementMark.vue';
import RowName from '../RowName.vue';
import { cellsOf, describePoints, rowHeading, weightMark } from './wording';

const { season } = defineProps<{ season: SeasonView }>();

/** With more nights than this, a column has room only for its date. */
const NAMED_NIGHTS = 9;
/** Of a long season, these are shown until all are asked for. */
const LATEST_NIGHTS = 13;

const showsAll = ref(false);
const hidden = computed(() =>
  showsAll.value ? 0 : Math.max(0, season.nights.length - LATEST_NIGHTS),
);
const isCrowded = computed(() => season.nights.length > NAMED_NIGHTS);

function sheetsOf({ people: [first, second] }: SeasonRow): RouteLocationRaw {
  const partner = season.ranks === 'pairs' ? second?.personId : undefined;
  return sheetsRoute({ person: first?.personId, partner, season: season.id });
}
</script>

<template>
  <section class="paper" :class="{ crowded: isCrowded, sides: season.ranks !== 'members' }">
    <table class="ledger" :aria-label="season.name">
      <thead>
        <tr>
          <th class="rank number" colspan="2">{{ t('seasons.rank') }}</th>
          <th class="member">{{ rowHeading(season) }}</th>
          <th class="points number narrow">{{ t('seasons.points') }}</th>
          <th v-for="(night, index) in season.nights.slice(hidden)" :key="index" class="night">
            <AppBadge v-if="night.state === 'playing'" tone="swords">
              {{ t('seasons.underWay') }}
            </AppBadge>
            <AppBadge v-if="weightMark(night.weight)" tone="coins">
              {{ weightMark(night.weight) }}
            </AppBadge>
            <component
              :is="season.asWritten ? 'span' : RouterLink"
              :to="season.asWritten ? undefined : `/tournament/${night.tournamentId}/standings`"
              :title="night.name"
              class="heading"
            >
              <span
                v-if="night.name && (!isCrowded || !night.date)"
                class="title few-lines"
                :class="{ folds: night.date }"
              >
                {{ night.name }}
              </span>
              <span v-if="night.date" class="date">
                {{ formats().date(night.date, 'short') }}
              </span>
            </component>
          </th>
        </tr>
      </thead>
      <LongList v-slot="{ item: row }" :items="season.rows">
        <tr>
          <td class="number narrow">{{ row.rank }}</td>
          <td class="movement narrow"><MovementMark :movement="row.movement" /></td>
          <th class="member" scope="row">
            <RowName :row />
          </th>
          <td class="number total">
            <template v-if="season.asWritten">{{ formats().number(row.points) }}</template>
            <RouterLink
              v-else
              :to="sheetsOf(row)"
              :title="t('seasons.sheetsOf', { name: row.name })"
            >
              {{ formats().number(row.points) }}
            </RouterLink>
          </td>
          <td
            v-for="(cell, night) in cellsOf(season, row).slice(hidden)"
            :key="night"
            class="night"
          >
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
      </LongList>
    </table>
  </section>
  <div class="row">
    <AppButton v-if="hidden > 0" @click="showsAll = true">
      {{ t('seasons.allNights', { count: season.nights.length }) }}
    </AppButton>
    <p class="key muted">{{ describePoints(season) }} {{ t('seasons.key.winners') }}</p>
  </div>
</template>

<style scoped>
.paper {
  --night: 6.25rem;
  --name: 14rem;

  padding: var(--space-2) var(--space-4);
}

table {
  border-collapse: separate;
  border-spacing: 0;
}

.paper.sides {
  --name: 20rem;
}

.paper.crowded {
  --night: 3.9rem;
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
  min-width: var(--name);
  background: var(--paper);
  font-weight: 600;
  overflow-wrap: anywhere;
}

thead .member {
  z-index: 2;
}

.member :deep(a:not(:hover)) {
  text-decoration: none;
}

.points,
.total {
  position: sticky;
  left: var(--name);
}

thead .points {
  z-index: 2;
}

.total {
  background: var(--paper-shaded);
  font-size: var(--text-lg);
  font-weight: 700;
}

.night {
  width: var(--night);
  min-width: var(--night);
  padding-inline: var(--space-1);
  text-align: center;
}

.night .heading {
  display: block;
  text-decoration: none;
}

.title {
  --lines: 2;

  max-width: var(--night);
  margin: 0 auto;
  font-weight: 400;
  line-height: 1.15;
}

.night a:hover {
  text-decoration: underline;
}

.date {
  color: var(--ink);
  white-space: nowrap;
}

s {
  color: var(--ink-soft);
  text-decoration: line-through 1px var(--cups-ink);
}

.key {
  flex: 1 1 20rem;
}

.won {
  padding: 1px var(--space-2);
  border: 2px solid var(--coins);
  border-radius: 1em;
  background: var(--coins-wash);
}
</style>
