<!-- A member, a pair or a team of a season's table. Each person leads to their page. -->
<script setup lang="ts">
import type { RowLabel } from '#club/seasons/view';

defineProps<{ row: RowLabel }>();
</script>

<template>
  <span v-if="row.teamName" class="team">{{ row.teamName }}</span>
  <span :class="{ 'roster folds': row.teamName }">
    <template v-for="({ personId, name }, index) in row.people" :key="index">
      <template v-if="index > 0"> / </template>
      <RouterLink :to="`/members/${personId}`">{{ name }}</RouterLink>
    </template>
  </span>
</template>

<style scoped>
.team {
  display: block;
}

.roster {
  font-weight: 400;
}
</style>
