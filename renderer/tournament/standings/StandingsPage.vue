<script setup lang="ts">
import type { Overview } from '#club/tournaments/views/overview';
import { liveQuery } from '@/app/live-query';
import { say, t } from '@/app/words';
import { describeOrder } from './columns';
import StandingsTable from './StandingsTable.vue';

const { overview } = defineProps<{ overview: Overview }>();

const { data: view } = liveQuery('tournaments.standings', () => ({ tournamentId: overview.id }));
</script>

<template>
  <div v-if="view" class="stack">
    <StandingsTable
      v-if="view.byBracket || view.tables.length === 0"
      :view
      :rows="view.rows"
      :by-points="!view.byBracket"
      :title="view.tables.length > 0 ? t('tournament.standings.overall') : undefined"
    />
    <StandingsTable
      v-for="{ stageId, group, title, rows } in view.tables"
      :key="`${stageId} ${group}`"
      :view
      :rows
      by-points
      :title="say(title)"
    />
    <p v-if="!view.byBracket || view.tables.length > 0" class="muted">{{ describeOrder(view) }}</p>
    <StandingsTable
      v-for="{ name, rows } in view.categories"
      :key="name"
      :view
      :rows
      :by-points="!view.byBracket"
      :title="name"
    />
  </div>
</template>
