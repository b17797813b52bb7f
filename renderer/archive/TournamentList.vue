<script setup lang="ts">
import type { ArchivedTournament } from '#club/archive/tournaments';
import { t } from '@/app/words';
import AppBadge from '@/ui/AppBadge.vue';
import { dateOf, gameOf } from './wording';

defineProps<{ tournaments: readonly ArchivedTournament[] }>();
</script>

<template>
  <table class="ledger">
    <thead>
      <tr>
        <th class="narrow">{{ t('archive.columns.date') }}</th>
        <th class="name">{{ t('archive.columns.tournament') }}</th>
        <th class="folds">{{ t('archive.columns.game') }}</th>
        <th class="number narrow folds">{{ t('archive.columns.entrants') }}</th>
        <th>{{ t('archive.columns.winners') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="tournament in tournaments" :key="tournament.id" class="linked">
        <td class="narrow">{{ dateOf(tournament) }}</td>
        <th scope="row">
          <RouterLink
            :to="`/tournament/${tournament.id}${tournament.finished ? '/standings' : ''}`"
          >
            {{ tournament.name }}
          </RouterLink>
        </th>
        <td class="narrow folds">{{ gameOf(tournament) }}</td>
        <td class="number folds">{{ tournament.entrants }}</td>
        <td v-if="tournament.finished">{{ tournament.winners.join(', ') }}</td>
        <td v-else>
          <AppBadge tone="coins">{{ t('archive.underWay') }}</AppBadge>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.name {
  width: 30%;
}
</style>
