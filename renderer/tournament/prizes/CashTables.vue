<!-- The cash sheet, for the screen and for paper, each of which gives tables its own look. -->
<script setup lang="ts">
import type { PrizesView } from '#club/tournaments/views/prizes';
import { formats, t } from '@/app/words';
import { accountColumns, cashLines } from './wording';

defineProps<{ view: PrizesView; tableClass?: string; figureClass: string }>();
</script>

<template>
  <table :class="tableClass">
    <tbody>
      <tr
        v-for="{ label, sum, isTotal } in cashLines(view)"
        :key="label"
        :class="{ total: isTotal }"
      >
        <th scope="row">{{ label }}</th>
        <td :class="figureClass">{{ sum }}</td>
      </tr>
    </tbody>
  </table>
  <table v-if="view.cash.entries.length > 0" class="entries" :class="tableClass">
    <thead>
      <tr>
        <th>{{ t('paper.name') }}</th>
        <th v-for="name in accountColumns(view.cash)" :key="name" :class="figureClass">
          {{ t(`prizes.cash.columns.${name}`) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="entry in view.cash.entries" :key="entry.id">
        <th scope="row">{{ entry.name }}</th>
        <td v-for="name in accountColumns(view.cash)" :key="name" :class="figureClass">
          {{ entry[name] > 0 ? formats().money(entry[name], view.currency) : '' }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
tbody th {
  font-weight: 400;
}

.total > * {
  font-weight: 700;
}

.entries {
  margin-top: 1.5em;
}
</style>
