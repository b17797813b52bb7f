<!-- The roll of honour for the wall, or the winners of the one trophy that the address names. -->
<script setup lang="ts">
import { computed } from 'vue';
import { liveQuery, SKIP } from '@/app/live-query';
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';
import PrintPreview from '@/paper/PrintPreview.vue';
import { nameOfTrophy, titleOf, useAskedTrophy } from './trophy';

const app = useAppStore();
const key = useAskedTrophy();
const { data: roll } = liveQuery('seasons.honours', () =>
  key.value === undefined ? undefined : SKIP,
);
const { data: trophy } = liveQuery('answers.trophy', () =>
  key.value === undefined ? SKIP : { key: key.value },
);

const title = computed(() =>
  trophy.value ? nameOfTrophy(trophy.value) : t('seasons.honours.title'),
);
const lines = computed(() => trophy.value?.winners ?? roll.value ?? []);
</script>

<template>
  <PrintPreview :title>
    <header class="centred">
      <p>{{ app.club?.name }}</p>
      <h2>{{ title }}</h2>
      <p v-if="trophy">{{ t('seasons.honours.title') }}</p>
    </header>
    <table :aria-label="title">
      <tbody>
        <tr v-for="(line, index) in lines" :key="index">
          <td class="figure year">{{ line.year === lines[index - 1]?.year ? '' : line.year }}</td>
          <th scope="row">{{ line.label }}</th>
          <td class="what">{{ titleOf(line) }}</td>
        </tr>
      </tbody>
    </table>
  </PrintPreview>
</template>

<style scoped>
header {
  margin-bottom: 4mm;
  padding: 6mm 0;
  border-block: 3pt double;
  font: 15pt var(--font-heading);
}

header h2 {
  font-size: 32pt;
}

tr > * {
  padding-block: 2mm;
}

.year,
th {
  font: 600 15pt var(--font-heading);
}

td.year {
  padding-right: 6mm;
}

.what {
  width: 32%;
  text-align: right;
}
</style>
