<!-- A side's name, which breaks between its people rather than within one. -->
<script setup lang="ts">
import type { SideView } from '#club/tournaments/views/match';
import { sideName } from './wording';

defineProps<{ side: SideView }>();
</script>

<template>
  <template v-for="(part, index) in sideName(side).split(/(?<= \/) /)" :key="index">
    <template v-if="index > 0">{{ ' ' }}</template>
    <span>{{ part }}</span>
  </template>
</template>

<style scoped>
span {
  display: inline-block;
  max-width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
  vertical-align: bottom;
  white-space: nowrap;
}
</style>
