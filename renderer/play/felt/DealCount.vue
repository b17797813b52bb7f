<!-- The count at the end of a deal, laid out so that it can be checked. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Totals } from '#engine/game/totals';
import type { DealCount, Scene } from '#engine/games/played';
import { useCompany } from '../company';
import CountTable from './CountTable.vue';
import FeltPanel from './FeltPanel.vue';

const { count, scene } = defineProps<{
  count: DealCount;
  scene: Scene;
  credit: Totals;
  title: string;
}>();
const company = useCompany();

const lines = computed(() =>
  company.look.countLines(count, scene, company.seatName, company.sideName),
);
</script>

<template>
  <FeltPanel :title>
    <p v-for="line in lines" :key="line">{{ line }}</p>
    <CountTable v-if="'sides' in count" :sides="count.sides" :credit />
  </FeltPanel>
</template>

<style scoped>
p {
  line-height: 1.25;
}

@container felt (width < 980px) {
  p {
    font-size: var(--text-sm);
  }
}
</style>
