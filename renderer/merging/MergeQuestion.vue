<script setup lang="ts">
import { computed } from 'vue';
import type { Answer, Difference } from '#club/merging/differences';
import { t } from '@/app/words';
import ChoiceField from '@/ui/ChoiceField.vue';
import type { Option } from '@/ui/vocabulary';
import { aboutOf, titleOf } from './wording';

const { question } = defineProps<{ question: Difference }>();
const answer = defineModel<Answer>();

const options = computed((): Option<Answer | undefined>[] => {
  const { outcome, sort, here, there } = question;
  if (outcome === 'conflict') {
    return [
      { value: 'here', label: t('merging.keepHere'), hint: aboutOf(here) },
      { value: 'there', label: t('merging.takeThere'), hint: aboutOf(there) },
    ];
  }
  const deleted = t(sort === 'people' ? 'merging.withoutName' : 'merging.deletedHere');
  return [
    { value: 'here', label: t('merging.keepOut'), hint: deleted },
    {
      value: 'there',
      label: t('merging.bringBack'),
      hint: aboutOf(there) || t('merging.inUseThere'),
    },
  ];
});
</script>

<template>
  <ChoiceField
    v-model="answer"
    :label="`${t(`merging.sorts.${question.sort}`)}: ${titleOf(question)}`"
    :options
  />
</template>
