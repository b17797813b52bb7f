<script setup lang="ts">
import { computed } from 'vue';
import type { RuleBook } from '#engine/learn/rule-book';
import { t } from '@/app/words';
import { formatCredit } from '@/score/wording';
import RuleSection from '../RuleSection.vue';
import VariantRules from '../tresette/VariantRules.vue';

const { book } = defineProps<{ book: RuleBook }>();
const { chiamata } = book;

const bids = computed(() => {
  const { 'thirty-four': thirds, classic } = chiamata.bids;
  return { ...thirds, lowestPoints: classic.lowest, highestPoints: classic.highest };
});

const rows = computed(() => {
  const { together, alone } = chiamata;
  const signed = (points: readonly (number | undefined)[], sign: number): string[] =>
    points.map((each) => (each === undefined ? '' : formatCredit(each * sign, 'game-points')));
  const withoutPartner = [alone[0], undefined, alone[1]];
  return {
    made: signed(together, 1),
    madeAlone: signed(withoutPartner, 1),
    short: signed(together, -1),
    shortAlone: signed(withoutPartner, -1),
  };
});
</script>

<template>
  <VariantRules :book variant="chiamata">
    <RuleSection topic="auction" :figures="bids" />
    <RuleSection topic="game-points" :figures="{ deals: chiamata.deals }">
      <table class="ledger">
        <thead>
          <tr>
            <td />
            <th
              v-for="who in ['caller', 'partner', 'others']"
              :key="who"
              scope="col"
              class="number"
            >
              {{ t(`learn.shown.seats.${who}`) }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(points, outcome) in rows" :key="outcome">
            <th scope="row">{{ t(`learn.shown.bids.${outcome}`) }}</th>
            <td v-for="(each, index) in points" :key="index" class="number">{{ each }}</td>
          </tr>
        </tbody>
      </table>
    </RuleSection>
  </VariantRules>
</template>
