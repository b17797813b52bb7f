<script setup lang="ts">
import { computed } from 'vue';
import type { StandingsLine, StandingsView } from '#club/tournaments/views/standings';
import { say, t } from '@/app/words';
import AppBadge from '@/ui/AppBadge.vue';
import LongList from '@/ui/LongList.vue';
import { columnsOf, longHeading } from './columns';
import EntrantLink from './EntrantLink.vue';

const { view, rows, byPoints } = defineProps<{
  view: StandingsView;
  rows: readonly StandingsLine[];
  /** False where the places come from a bracket, and table points say nothing. */
  byPoints: boolean;
  title?: string;
}>();

const columns = computed(() => columnsOf(view, rows, byPoints));
const isBegun = computed(() => rows.some((row) => row.played > 0));
</script>

<template>
  <section class="paper" :aria-label="title ?? t('tournament.tabs.standings')">
    <h2 v-if="title">{{ title }}</h2>
    <table class="ledger">
      <thead>
        <tr>
          <th class="number narrow">{{ t('tournament.standings.rank') }}</th>
          <th>{{ t('tournament.standings.name') }}</th>
          <th
            v-for="{ name, leads } in columns"
            :key="name"
            class="number narrow"
            :class="{ folds: !leads }"
          >
            {{ longHeading(name) }}
          </th>
        </tr>
      </thead>
      <LongList v-slot="{ item: row }" :items="rows" :key-of="(row) => row.entrant" :height="50">
        <tr>
          <td class="rank number">{{ row.rank }}</td>
          <th scope="row">
            <div class="who">
              <EntrantLink :entrant-id="row.entrant" :name="row.name" />
              <span v-if="row.teamName" class="muted">
                {{ row.people.map(({ name }) => name).join(' / ') }}
              </span>
              <span v-if="row.homeClub" class="muted">({{ row.homeClub }})</span>
              <AppBadge v-if="row.qualifies" tone="clubs">
                {{ t('tournament.standings.qualifies') }}
              </AppBadge>
              <AppBadge v-if="row.withdrawn">{{ t('tournament.entrants.withdrawn') }}</AppBadge>
              <AppBadge v-if="byPoints && row.penalty > 0" tone="cups">
                {{ t('tournament.penalty.badge', { points: row.penalty }) }}
              </AppBadge>
            </div>
            <p v-if="row.reason && isBegun" class="reason muted folds">{{ say(row.reason) }}</p>
            <p v-if="row.remark" class="reason">{{ say(row.remark) }}</p>
          </th>
          <td
            v-for="{ name, leads, value } in columns"
            :key="name"
            class="number"
            :class="[name, { leads, folds: !leads, decisive: name === row.decidedBy }]"
          >
            {{ value(row) }}
          </td>
        </tr>
      </LongList>
    </table>
  </section>
</template>

<style scoped>
section {
  padding-block: var(--space-2) var(--space-4);
}

h2 {
  margin-top: var(--space-2);
}

thead th {
  white-space: normal;
}

tbody th {
  position: relative;
  min-width: 14rem;
  font-weight: 400;
}

.who {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--space-2);
}

.rank {
  font: 600 var(--text-xl) var(--font-heading);
}

.leads {
  background: var(--paper-shaded);
  font-size: var(--text-lg);
  font-weight: 700;
}

.decisive {
  font-weight: 700;
  text-decoration: underline dotted;
  text-underline-offset: 0.25em;
}

.reason {
  font-size: var(--text-sm);
  line-height: 1.2;
}
</style>
