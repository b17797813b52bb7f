<script setup lang="ts">
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import CashTables from '@/tournament/prizes/CashTables.vue';

const { tournamentId } = defineProps<{ tournamentId: number }>();
const { data: view } = liveQuery('prizes.view', () => ({ tournamentId }));
</script>

<template>
  <section v-if="view">
    <CashTables :view figure-class="figure" />
    <p class="signed">{{ t('prizes.cash.signed') }} <span class="blank" /></p>
  </section>
</template>

<style scoped>
section :deep(.entries :is(th, td)) {
  padding-block: 0.5mm;
}

.signed {
  margin-top: 8mm;
}

.signed .blank {
  width: 70mm;
}
</style>
