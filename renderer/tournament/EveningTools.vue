<!-- What the desk gives to the room: the clock, the hall screen and paper. -->
<script setup lang="ts">
import { computed } from 'vue';
import { useRoute } from 'vue-router';
import type { Overview } from '#club/tournaments/views/overview';
import PrintButton from '@/ui/PrintButton.vue';
import HallMenu from './hall-controls/HallMenu.vue';
import RoundClock from './hall-controls/RoundClock.vue';
import type { Paper } from './papers';

const { overview } = defineProps<{ overview: Overview }>();

const paperOfTab = computed<Record<string, Paper>>(() => ({
  standings: 'standings',
  bracket: 'bracket',
  'cross-table': 'crossTable',
  entrants: 'entries',
  prizes: overview.hasPrizes ? 'prizes' : 'cash',
  settings: 'regulation',
}));

const route = useRoute();
const preview = computed(() => ({
  path: `/paper/tournament/${overview.id}`,
  query: { paper: paperOfTab.value[route.path.split('/').at(-1) ?? ''] },
}));
</script>

<template>
  <div class="tools row">
    <RoundClock
      v-if="overview.kind === 'evening' && !overview.finished"
      :tournament-id="overview.id"
    />
    <HallMenu :tournament-id="overview.id" />
    <PrintButton :to="preview" />
  </div>
</template>

<style scoped>
.tools {
  gap: var(--space-2);
  padding-bottom: 6px;
}
</style>
