<!-- What a merge brings in without asking, by its sort. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Difference } from '#club/merging/differences';
import { t } from '@/app/words';
import AppBadge from '@/ui/AppBadge.vue';
import LongList from '@/ui/LongList.vue';
import { aboutOf, titleOf } from './wording';

const { arrivals } = defineProps<{ arrivals: readonly Difference[] }>();
const bySort = computed(() => [...Map.groupBy(arrivals, ({ sort }) => sort)]);
</script>

<template>
  <section class="paper stack">
    <h2>{{ t('merging.comes') }}</h2>
    <div v-for="[sort, differences] in bySort" :key="sort">
      <h3>{{ t(`merging.sorts.${sort}`) }} ({{ differences.length }})</h3>
      <LongList v-slot="{ item: each }" as="ul" :items="differences" :fold-after="8">
        <li class="row">
          {{ titleOf(each) }}
          <AppBadge v-if="each.outcome === 'changed'" tone="swords">{{
            t('merging.changed')
          }}</AppBadge>
          <span class="muted">{{ aboutOf(each.there) }}</span>
        </li>
      </LongList>
    </div>
  </section>
</template>

<style scoped>
li {
  row-gap: 0;
  padding: var(--space-2) 0;
  border-bottom: 1px solid var(--rule);
  overflow-wrap: anywhere;
}
</style>
