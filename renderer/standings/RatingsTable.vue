<script setup lang="ts">
import { computed } from 'vue';
import type { RatingsTable } from '#club/ratings/views';
import type { DataTable } from '#engine/exchange/vocabulary';
import { sheetsRoute } from '@/app/links';
import { t } from '@/app/words';
import ExportButton from '@/export/ExportButton.vue';
import { nameOfGame } from '@/score/wording';
import AppBadge from '@/ui/AppBadge.vue';
import LongList from '@/ui/LongList.vue';

const { table } = defineProps<{ table: RatingsTable }>();
const game = computed(() => nameOfGame(table.game));

function exported(): DataTable {
  const columns: MessageKey[] = [
    'seasons.rank',
    'seasons.row.members',
    'ratings.rating',
    'ratings.matches',
  ];
  return {
    title: `${t('ratings.title')} ${game.value}`,
    headings: columns.map((key) => t(key)),
    rows: table.rows.map((row) => [
      row.rank ?? t('ratings.provisional'),
      row.name,
      row.rating,
      row.matches,
    ]),
  };
}
</script>

<template>
  <section class="paper" :aria-label="game">
    <header class="row spread">
      <h2>{{ game }}</h2>
      <div class="folds"><ExportButton :subject="exported" /></div>
    </header>
    <table class="ledger">
      <thead>
        <tr>
          <th class="number narrow">{{ t('seasons.rank') }}</th>
          <th>{{ t('seasons.row.members') }}</th>
          <th class="number">{{ t('ratings.rating') }}</th>
          <th class="number narrow">{{ t('ratings.matches') }}</th>
        </tr>
      </thead>
      <LongList v-slot="{ item: row }" :items="table.rows" :key-of="(row) => row.personId">
        <tr>
          <td class="number">{{ row.rank }}</td>
          <td class="name">
            <RouterLink :to="`/members/${row.personId}`">{{ row.name }}</RouterLink>
          </td>
          <td class="number">
            <AppBadge v-if="row.provisional">{{ t('ratings.provisional') }}</AppBadge>
            <strong>{{ row.rating }}</strong>
          </td>
          <td class="number">
            <RouterLink :to="sheetsRoute({ person: row.personId })">{{ row.matches }}</RouterLink>
          </td>
        </tr>
      </LongList>
    </table>
  </section>
</template>

<style scoped>
.name {
  overflow-wrap: anywhere;
}

strong {
  margin-left: var(--space-2);
}
</style>
