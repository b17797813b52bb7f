<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { Rules } from '#engine/games/rules';
import { kindOf } from '#engine/vocabulary';
import { liveQuery, SKIP } from '@/app/live-query';
import { t } from '@/app/words';
import { useUsualRules } from '@/rules/choices';
import RulesForm from '@/rules/RulesForm.vue';
import { nameOfGame } from '@/score/wording';
import BlankSheet from './BlankSheet.vue';
import PaperHeading from './PaperHeading.vue';
import PrintPreview from './PrintPreview.vue';

const usual = useUsualRules();
const chosen = shallowRef<Rules>();
const rules = computed(() => chosen.value ?? usual.value);
const { data: onPaper } = liveQuery('rules.onPaper', () => rules.value ?? SKIP);
const title = computed(() => (rules.value ? nameOfGame(kindOf(rules.value)) : ''));
</script>

<template>
  <PrintPreview :title="`${title} – ${t('paper.sheet')}`">
    <template #choices>
      <RulesForm
        v-if="rules"
        :model-value="rules"
        only-seating
        @update:model-value="chosen = $event"
      />
    </template>
    <PaperHeading :title :subject="t('paper.sheet')" />
    <BlankSheet v-if="onPaper" :terms="onPaper" />
  </PrintPreview>
</template>
