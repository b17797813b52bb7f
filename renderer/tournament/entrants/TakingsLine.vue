<script setup lang="ts">
import { computed } from 'vue';
import type { EntrantsView } from '#club/tournaments/views/entrants';
import { formats, t } from '@/app/words';

const { view } = defineProps<{ view: EntrantsView }>();

const details = computed(() => {
  const { money, date } = formats();
  const unpaid = view.entrants.filter(({ paid, complete }) => complete && !paid).length;
  const evenings = view.evenings.length > 1 ? view.evenings : [];
  return [
    ...evenings.map(
      (evening) => `${date(evening.date, 'short')}: ${money(evening.takingsCents, view.currency)}`,
    ),
    t('tournament.entrants.unpaid', { count: unpaid }),
  ].join(' · ');
});
</script>

<template>
  <p v-if="view.feeCents > 0">
    <strong>
      {{
        t('tournament.entrants.takings', { sum: formats().money(view.takingsCents, view.currency) })
      }}
    </strong>
    · {{ details }}
  </p>
</template>
