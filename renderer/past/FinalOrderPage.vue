<!-- The standings of a tournament that is known only by its final order. -->
<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { computed } from 'vue';
import { liveQuery } from '@/app/live-query';
import { formats, t } from '@/app/words';
import TournamentSeasons from '@/standings/TournamentSeasons.vue';
import AppButton from '@/ui/AppButton.vue';
import LongList from '@/ui/LongList.vue';

const { tournamentId } = defineProps<{ tournamentId: number }>();
const { data: order } = liveQuery('past.finalOrder', () => ({ tournamentId }));

const hasPoints = computed(() => order.value?.rows.some(({ points }) => points !== null));
</script>

<template>
  <section v-if="order" class="paper stack" :aria-label="t('past.order')">
    <table class="ledger">
      <thead>
        <tr>
          <th class="number narrow">{{ t('tournament.standings.rank') }}</th>
          <th>{{ t('tournament.standings.name') }}</th>
          <th v-if="hasPoints" class="number narrow">{{ t('seasons.points') }}</th>
        </tr>
      </thead>
      <LongList v-slot="{ item: row }" :items="order.rows" :key-of="(row) => row.id">
        <tr>
          <td class="rank number">{{ row.place }}</td>
          <th scope="row">
            <span v-if="row.teamName" class="team">{{ row.teamName }}</span>
            <template v-for="(person, index) in row.people" :key="index">
              <span v-if="index > 0"> / </span>
              <RouterLink :to="`/members/${person.id}`">{{ person.name }}</RouterLink>
            </template>
          </th>
          <td v-if="hasPoints" class="number">
            {{ row.points === null ? '' : formats().number(row.points) }}
          </td>
        </tr>
      </LongList>
    </table>
    <div class="row spread">
      <p class="muted">
        {{ t('past.noMatches') }}
        {{ order.fieldSize ? t('past.tookPart', { count: order.fieldSize }) : '' }}
      </p>
      <AppButton :icon="Pencil" :to="`/past/${tournamentId}`">{{ t('past.correct') }}</AppButton>
    </div>
  </section>
  <TournamentSeasons :tournament-id />
</template>

<style scoped>
.rank {
  font: 600 var(--text-xl) var(--font-heading);
}

tbody th {
  font-size: var(--text-lg);
  overflow-wrap: anywhere;
}

tbody a:not(:hover) {
  text-decoration: none;
}

.team {
  margin-right: var(--space-3);
}

.team ~ * {
  font-size: 1rem;
  font-weight: 400;
}
</style>
