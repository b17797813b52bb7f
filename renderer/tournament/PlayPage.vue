<script setup lang="ts">
import type { Overview } from '#club/tournaments/views/overview';
import FixturesPage from './fixtures/FixturesPage.vue';
import TablesPage from './tables/TablesPage.vue';

defineProps<{ overview: Overview }>();
</script>

<template>
  <FixturesPage v-if="overview.kind === 'league'" :overview />
  <TablesPage v-else :overview />
</template>
