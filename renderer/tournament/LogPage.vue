<script setup lang="ts">
import type { Overview } from '#club/tournaments/views/overview';
import ChangeLog from '@/history/ChangeLog.vue';

defineProps<{ overview: Overview }>();
</script>

<template>
  <ChangeLog :tournament-id="overview.id" />
</template>
