<!-- The list of entries, for the door: each is ticked off as it comes and pays. -->
<script setup lang="ts">
import { computed } from 'vue';
import { liveQuery } from '@/app/live-query';
import { dotted, say, t } from '@/app/words';
import PaperRows from './PaperRows.vue';

const { tournamentId } = defineProps<{ tournamentId: number }>();
const { data: view } = liveQuery('tournaments.entrants', () => ({ tournamentId }));

const hasOrigins = computed(() =>
  view.value?.entrants.some(({ homeClub, origins }) => homeClub !== null || origins.length > 0),
);
</script>

<template>
  <table v-if="view" class="ruled">
    <thead>
      <tr>
        <th class="figure">{{ t('tournament.entrants.number') }}</th>
        <th>{{ t('paper.name') }}</th>
        <th v-if="hasOrigins">{{ t('entrants.paper.origin') }}</th>
        <th v-if="view.categories.length > 0">{{ t('entrants.details.categories') }}</th>
        <th class="tick centred">{{ t('tournament.entrants.here') }}</th>
        <th v-if="view.feeCents > 0" class="tick centred">{{ t('tournament.entrants.paid') }}</th>
      </tr>
    </thead>
    <PaperRows v-slot="{ item: entrant, index }" :items="view.entrants">
      <tr>
        <td class="figure">{{ index + 1 }}</td>
        <th scope="row">
          {{ entrant.name }}
          <small>
            {{
              dotted([
                entrant.teamName && entrant.people.map(({ name }) => name).join(' / '),
                !entrant.complete && t('tournament.entrants.noPartner'),
                entrant.withdrawn && t('tournament.entrants.withdrawn'),
              ])
            }}
          </small>
        </th>
        <td v-if="hasOrigins">
          {{ entrant.homeClub }}
          <small>{{ dotted(entrant.origins.map(say)) }}</small>
        </td>
        <td v-if="view.categories.length > 0">{{ entrant.categories.join(', ') }}</td>
        <td />
        <td v-if="view.feeCents > 0" class="centred">{{ entrant.paid ? '✓' : '' }}</td>
      </tr>
    </PaperRows>
  </table>
</template>

<style scoped>
.tick {
  width: 20mm;
  white-space: nowrap;
}
</style>
