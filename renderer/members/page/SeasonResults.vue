<script setup lang="ts">
import type { SeasonResult } from '#club/profiles/profile';
import { seasonRoute, sheetsRoute } from '@/app/links';
import { formats, t } from '@/app/words';
import AppBadge from '@/ui/AppBadge.vue';
import LongList from '@/ui/LongList.vue';

defineProps<{ personId: number; results: readonly SeasonResult[] }>();
</script>

<template>
  <section class="paper" :aria-label="t('members.page.seasons')">
    <h2>{{ t('members.page.seasons') }}</h2>
    <table class="ledger">
      <thead>
        <tr>
          <th>{{ t('seasons.menu.label') }}</th>
          <th class="number narrow">{{ t('seasons.rank') }}</th>
          <th class="number narrow">{{ t('seasons.points') }}</th>
          <th class="number narrow">{{ t('members.page.nights') }}</th>
        </tr>
      </thead>
      <LongList v-slot="{ item: result }" :items="results" :fold-after="6">
        <tr>
          <td class="season">
            <RouterLink :to="seasonRoute(result.seasonId)">{{ result.name }}</RouterLink>
            <span v-if="result.side" class="muted">{{ result.side }}</span>
            <AppBadge v-if="!result.isClosed" tone="swords">{{ t('seasons.underWay') }}</AppBadge>
          </td>
          <td class="number">
            <strong>{{ result.rank }}</strong>
          </td>
          <td class="number">{{ formats().number(result.points) }}</td>
          <td class="number">
            <RouterLink :to="sheetsRoute({ person: personId, season: result.seasonId })">
              {{ result.nights }}
            </RouterLink>
          </td>
        </tr>
      </LongList>
    </table>
  </section>
</template>

<style scoped>
.season a {
  margin-right: var(--space-2);
}
</style>
