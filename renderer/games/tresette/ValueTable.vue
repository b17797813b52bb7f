<!-- What cards and tricks are worth, under both ways of counting. -->
<script setup lang="ts">
import type { RuleBook } from '#engine/learn/rule-book';
import { SCORINGS } from '#engine/vocabulary';
import { t } from '@/app/words';
import CardGroup from '../CardGroup.vue';

defineProps<{ book: RuleBook }>();

function worth(count: number): string {
  return count === 0 ? t('learn.shown.nothing') : t('play.thirds', { count });
}
</script>

<template>
  <table class="ledger">
    <thead>
      <tr>
        <th scope="col">{{ t('learn.shown.each') }}</th>
        <th v-for="scoring in SCORINGS" :key="scoring" scope="col" class="number">
          {{ t(`rules.scorings.${scoring}`) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ cards, thirds }, index) in book.values" :key="index">
        <th scope="row"><CardGroup :cards /></th>
        <td v-for="scoring in SCORINGS" :key="scoring" class="number">
          {{ worth(thirds[scoring]) }}
        </td>
      </tr>
      <tr v-for="(thirds, which) in book.trickValues" :key="which">
        <th scope="row">{{ t(`learn.shown.tricks.${which}`) }}</th>
        <td v-for="scoring in SCORINGS" :key="scoring" class="number">
          {{ worth(thirds[scoring]) }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
figure {
  --card-width: 3rem;
  align-items: flex-start;
}
</style>
