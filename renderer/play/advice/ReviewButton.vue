<!-- The way to the coach. With `tells`, it says at once what the master made of the same cards. -->
<script setup lang="ts">
import { GraduationCap } from '@lucide/vue';
import { ref, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { useCompany } from '../company';
import { useAnalysis } from './analysis';
import AnalysisProgress from './AnalysisProgress.vue';
import CoachSays from './CoachSays.vue';
import ReviewDialog from './ReviewDialog.vue';
import type { ReplaySource } from './try-again';
import { verdictText } from './wording';

const { source, deal, tells } = defineProps<{
  source: ReplaySource;
  deal: number;
  tells?: boolean;
}>();
const company = useCompany();
const route = useRoute();
const router = useRouter();

/** Whose moves are being reviewed. Coming back from trying again, the route says so. */
const seat = ref(route.query.review ? Number(route.query.review) : undefined);
const comparison = useAnalysis('advice.sameCards');

watch(
  () => tells && deal,
  (isDue) => isDue && comparison.run({ source, deal, seat: company.nearSeat }),
  { immediate: true },
);

async function close(): Promise<void> {
  seat.value = undefined;
  await router.replace({ query: { ...route.query, review: undefined } });
}
</script>

<template>
  <div class="coach">
    <div v-if="tells" aria-live="polite">
      <AnalysisProgress :analysis="comparison" :label="t('coach.same.working')" />
      <CoachSays
        v-if="comparison.result"
        :title="t('coach.same.title')"
        :text="verdictText(comparison.result, company)"
      />
    </div>
    <AppButton :icon="GraduationCap" @click="seat = company.nearSeat">
      {{ t('advice.review.open') }}
    </AppButton>
    <ReviewDialog v-if="seat !== undefined" v-model:seat="seat" :source :deal @close="close" />
  </div>
</template>

<style scoped>
.coach {
  display: grid;
  gap: var(--space-2);
  font-size: var(--text-sm);
}

.coach > .button {
  font-size: var(--text-md);
}
</style>
