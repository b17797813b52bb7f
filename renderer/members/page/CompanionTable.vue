<!-- A member's record with each partner, or against each rival. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Companion } from '#club/profiles/profile';
import { sheetsRoute } from '@/app/links';
import { t } from '@/app/words';
import LongList from '@/ui/LongList.vue';

const { rows } = defineProps<{
  kind: 'partner' | 'rival';
  personId: number;
  rows: readonly Companion[];
}>();

const outcomes = computed(() =>
  rows.some(({ drawn }) => drawn > 0)
    ? (['won', 'drawn', 'lost'] as const)
    : (['won', 'lost'] as const),
);
</script>

<template>
  <section class="paper" :aria-label="t(`members.page.${kind}.title`)">
    <h2>{{ t(`members.page.${kind}.title`) }}</h2>
    <table class="ledger">
      <thead>
        <tr>
          <th>{{ t(`members.page.${kind}.column`) }}</th>
          <th v-for="figure in ['played', ...outcomes]" :key="figure" class="number narrow">
            {{ t(`members.page.tally.${figure}`) }}
          </th>
        </tr>
      </thead>
      <LongList
        v-slot="{ item: row }"
        :items="rows"
        :key-of="(row) => row.personId"
        :fold-after="6"
      >
        <tr>
          <td>
            <RouterLink :to="`/members/${row.personId}`">{{ row.name }}</RouterLink>
          </td>
          <td class="number">
            <RouterLink
              :to="sheetsRoute({ person: personId, [kind]: row.personId })"
              :title="t(`members.page.${kind}.sheets`, { name: row.name })"
            >
              {{ row.played }}
            </RouterLink>
          </td>
          <td v-for="outcome in outcomes" :key="outcome" class="number">{{ row[outcome] }}</td>
        </tr>
      </LongList>
    </table>
  </section>
</template>
