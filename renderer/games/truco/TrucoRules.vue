<script setup lang="ts">
import type { RuleBook } from '#engine/learn/rule-book';
import { t } from '@/app/words';
import RankLadder from '@/cards/RankLadder.vue';
import CardGroup from '../CardGroup.vue';
import RuleSection from '../RuleSection.vue';
import StakeTable from './StakeTable.vue';

defineProps<{ book: RuleBook }>();
</script>

<template>
  <div class="stack">
    <RuleSection topic="truco" wide>
      <template #cards><RankLadder game="truco" :steps="book.ranks.truco" /></template>
    </RuleSection>
    <RuleSection topic="truco-tricks" />
    <RuleSection topic="truco-calls"><StakeTable :stakes="book.trucoStakes" /></RuleSection>
    <RuleSection topic="envido" wide>
      <template #cards>
        <CardGroup
          v-for="{ cards, count } in book.envidoHands"
          :key="count"
          :cards
          notation="truco"
          :caption="t('learn.shown.envido', { number: count })"
        />
      </template>
    </RuleSection>
    <RuleSection topic="envido-calls"><StakeTable :stakes="book.envidoStakes" /></RuleSection>
    <RuleSection topic="truco-end" :figures="{ target: book.targets.truco }" />
    <RuleSection topic="truco-tips" />
  </div>
</template>
