<!-- What the five games of Tresette have in common. -->
<script setup lang="ts">
import { SUITS, cardOf } from '#engine/cards/card';
import type { RuleBook } from '#engine/learn/rule-book';
import { t } from '@/app/words';
import RankLadder from '@/cards/RankLadder.vue';
import CardGroup from '../CardGroup.vue';
import RuleSection from '../RuleSection.vue';
import ValueTable from './ValueTable.vue';

defineProps<{ book: RuleBook }>();

const ONE_OF_EACH = [
  cardOf(SUITS[0], 1),
  cardOf(SUITS[1], 8),
  cardOf(SUITS[2], 9),
  cardOf(SUITS[3], 10),
];
</script>

<template>
  <div class="stack">
    <RuleSection topic="cards" wide>
      <template #cards><RankLadder game="tresette" :steps="book.ranks.tresette" /></template>
    </RuleSection>
    <RuleSection topic="tricks">
      <template #cards>
        <CardGroup
          class="large"
          :cards="book.trick.cards"
          :marked="book.trick.winner"
          :caption="t('learn.shown.trick')"
        />
      </template>
    </RuleSection>
    <RuleSection topic="counting"><ValueTable :book /></RuleSection>
    <RuleSection topic="winning" :figures="{ target: book.targets.tresette }" />
    <RuleSection topic="french">
      <template #cards>
        <CardGroup :cards="ONE_OF_EACH" />
        <CardGroup :cards="ONE_OF_EACH" french />
      </template>
    </RuleSection>
    <RuleSection topic="tips" />
  </div>
</template>

<style scoped>
.large {
  --card-width: 6rem;
}
</style>
