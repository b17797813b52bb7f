<!-- A tournament's export. A file of one table holds the table that is on the screen. -->
<script setup lang="ts">
import { computed } from 'vue';
import { useRoute } from 'vue-router';
import ExportButton from '@/export/ExportButton.vue';

const { tournamentId } = defineProps<{ tournamentId: number }>();
const route = useRoute();

const KINDS = {
  standings: 'tournament',
  'cross-table': 'cross-table',
  entrants: 'entrants',
} as const;

const subject = computed(() => {
  const page = Object.entries(KINDS).find(([name]) => route.path.endsWith(`/${name}`));
  return { kind: page?.[1] ?? ('results' as const), id: tournamentId };
});
</script>

<template>
  <ExportButton :subject />
</template>
