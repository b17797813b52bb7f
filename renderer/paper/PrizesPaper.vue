<script setup lang="ts">
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import { prizeGroups } from '@/tournament/prizes/wording';

const { tournamentId } = defineProps<{ tournamentId: number }>();
const { data: view } = liveQuery('prizes.view', () => ({ tournamentId }));
</script>

<template>
  <section
    v-for="{ title, rows } in view ? prizeGroups(view) : []"
    :key="title"
    :class="{ together: rows.length <= 12 }"
  >
    <h3>{{ title }}</h3>
    <table class="ruled">
      <thead>
        <tr>
          <th class="label">
            {{ t(rows[0]?.named ? 'prizes.list.for' : 'tournament.standings.rank') }}
          </th>
          <th>{{ t('prizes.list.winner') }}</th>
          <th class="prize">{{ t('prizes.list.prize') }}</th>
          <th class="signature">{{ t('prizes.list.received') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ label, name, prize, named }, index) in rows" :key="index">
          <th scope="row" :class="{ large: !named }">{{ label }}</th>
          <td>{{ name ?? (view?.decided && !named ? t('prizes.list.nobody') : '') }}</td>
          <td>{{ prize }}</td>
          <td />
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
table {
  table-layout: fixed;
}

tbody tr {
  height: 11mm;
}

.label {
  width: 16%;
}

.prize,
.signature {
  width: 24%;
}
</style>
