<!-- For the home screen: the top of each open season. -->
<script setup lang="ts">
import { seasonRoute } from '@/app/links';
import { liveQuery } from '@/app/live-query';
import { formats, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import MovementMark from './MovementMark.vue';
import RowName from './RowName.vue';

const { data: seasons } = liveQuery('seasons.leaders');
</script>

<template>
  <div v-if="seasons?.length" class="leaders">
    <section v-for="season in seasons" :key="season.id" class="paper" :aria-label="season.name">
      <header class="row spread">
        <div>
          <h2>{{ season.name }}</h2>
          <p class="muted">{{ t('seasons.after', { count: season.nights }) }}</p>
        </div>
        <AppButton :to="seasonRoute(season.id)">{{ t('seasons.wholeTable') }}</AppButton>
      </header>
      <table class="ledger">
        <tbody>
          <tr v-for="(row, index) in season.rows" :key="index">
            <td class="number narrow">{{ row.rank }}</td>
            <th scope="row">
              <RowName :row />
            </th>
            <td class="narrow"><MovementMark :movement="row.movement" /></td>
            <td class="number narrow">
              <strong>{{ formats().number(row.points) }}</strong>
            </td>
          </tr>
        </tbody>
      </table>
    </section>
  </div>
</template>

<style scoped>
.leaders {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 30rem), 1fr));
  align-items: start;
  gap: var(--space-4);
}

th {
  font-weight: 400;
  overflow-wrap: anywhere;
}

tr:last-child > * {
  border-bottom: 0;
}
</style>
