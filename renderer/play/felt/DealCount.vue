<!-- The count at the end of a deal, laid out so that it can be checked. -->
<script setup lang="ts">
import type { Totals } from '#engine/game/totals';
import type { Scene } from '#engine/games/played';
import { t } from '@/app/words';
import { useCompany } from '../company';
import CountTable from './CountTable.vue';
import FeltPanel from './FeltPanel.vue';

const { scene } = defineProps<{ scene: Scene; credit: Totals; title?: string }>();

const company = useCompany();
</script>

<template>
  <FeltPanel v-if="scene.count" :title="title ?? t('play.replay.count')">
    <p v-for="line in company.countLines(scene)" :key="line">{{ line }}</p>
    <CountTable v-if="'sides' in scene.count" :sides="scene.count.sides" :credit />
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
