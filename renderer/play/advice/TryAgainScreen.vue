<script setup lang="ts">
import { useRoute } from 'vue-router';
import { attempt } from '@/app/send';
import { explain, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import EmptyState from '@/ui/EmptyState.vue';
import { useTrial } from './trial';
import type { TrialStart } from './try-again';
import TryAgainTable from './TryAgainTable.vue';

const start = JSON.parse(String(useRoute().params.start)) as TrialStart;
const trial = useTrial((request) => attempt('advice.tryAgain', { ...start, ...request }));
</script>

<template>
  <TryAgainTable v-if="trial.view" :trial :view="trial.view" :start />
  <EmptyState
    v-else-if="trial.refusal"
    :title="t('coach.try.title')"
    :text="explain(trial.refusal)"
  >
    <AppButton variant="primary" @click="$router.back()">{{ t('app.back') }}</AppButton>
  </EmptyState>
</template>
