<script setup lang="ts">
import type { LevelTally } from '#club/study/report';
import { formats, t } from '@/app/words';

defineProps<{ levels: readonly LevelTally[] }>();
</script>

<template>
  <table class="ledger">
    <thead>
      <tr>
        <th scope="col">{{ t('study.report.against') }}</th>
        <th scope="col" class="number">{{ t('study.report.games') }}</th>
        <th scope="col" class="number">{{ t('study.report.won') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ level, played, won } in levels" :key="level ?? ''">
        <td>{{ level ? t(`play.levels.${level}`) : t('study.report.people') }}</td>
        <td class="number">{{ formats().number(played) }}</td>
        <td class="number">{{ formats().number(won) }}</td>
      </tr>
    </tbody>
  </table>
</template>
