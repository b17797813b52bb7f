<!-- The count at the end of a deal, laid out so that it can be checked. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Totals } from '#engine/game/totals';
import type { DealCount, Scene } from '#engine/table/scene';
import { t } from '@/app/words';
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

const lines = computed((): string[] => {
  if (count.kind === 'void' || count.kind === 'declared') return [t(`play.count.${count.kind}`)];
  if (count.kind === 'piles') return [];
  if (count.kind === 'chiamata') {
    const { caller, partner, taken } = count.deal;
    const who = caller === partner ? 'alone' : 'together';
    const names = { caller: company.seatName(caller), partner: company.seatName(partner) };
    const took = t(`play.count.${who}`, { ...names, taken, needed: count.needed });
    return [`${took} ${t(count.made ? 'play.count.made' : 'play.count.short')}`];
  }
  const { envido } = scene;
  const { outcome } = count;
  const awarded = (
    key: MessageKey,
    { winner, points }: { winner: number; points: number },
  ): string => t(key, { name: company.seatName(winner), count: points });
  const counts = envido?.counts?.toSorted((a, b) => b - a).join('–');
  return [
    envido && awarded('play.notes.envido', envido) + (counts ? ` (${counts})` : ''),
    outcome && awarded(`play.count.by.${outcome.by}`, outcome),
  ].filter((line) => line !== null);
});
</script>

<template>
  <FeltPanel :title :aside="count.kind === 'hand'">
    <p v-for="line in lines" :key="line">{{ line }}</p>
    <CountTable v-if="'sides' in count" :sides="count.sides" :credit />
  </FeltPanel>
</template>

<style scoped>
p {
  max-width: 44rem;
}
</style>
