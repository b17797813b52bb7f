<script setup lang="ts">
import type { TournamentResult } from '#club/profiles/profile';
import { formats, t } from '@/app/words';
import AppBadge from '@/ui/AppBadge.vue';
import LongList from '@/ui/LongList.vue';

defineProps<{ results: readonly TournamentResult[] }>();
</script>

<template>
  <section class="paper" :aria-label="t('members.page.tournaments')">
    <h2>{{ t('members.page.tournaments') }}</h2>
    <table class="ledger">
      <LongList
        v-slot="{ item: { tournamentId, name, date, place, entrants } }"
        :items="results"
        :fold-after="8"
      >
        <tr>
          <td class="narrow muted">{{ date ? formats().date(date) : t('seasons.undated') }}</td>
          <td>
            <RouterLink :to="`/tournament/${tournamentId}/standings`">{{ name }}</RouterLink>
          </td>
          <td class="number narrow">
            <component
              :is="place === 1 ? AppBadge : 'span'"
              :tone="place === 1 ? 'coins' : undefined"
            >
              {{ t('members.page.placeOf', { place, entrants }) }}
            </component>
          </td>
        </tr>
      </LongList>
    </table>
  </section>
</template>
