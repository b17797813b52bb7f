<!-- The deal of one day, which ends with what the master makes of the same seat. -->
<script setup lang="ts">
import { Layers, RotateCcw, X } from '@lucide/vue';
import { ref, watch } from 'vue';
import type { OutputOf } from '#api/commands';
import { attempt } from '@/app/send';
import { explain, formats, t } from '@/app/words';
import { useAnalysis } from '@/play/advice/analysis';
import AnalysisProgress from '@/play/advice/AnalysisProgress.vue';
import ReviewButton from '@/play/advice/ReviewButton.vue';
import { useTrial } from '@/play/advice/trial';
import TrialFelt from '@/play/advice/TrialFelt.vue';
import { verdictText } from '@/play/advice/wording';
import { provideCompany } from '@/play/company';
import PlayLayout from '@/play/PlayLayout.vue';
import RankButton from '@/play/RankButton.vue';
import SideNotes from '@/play/SideNotes.vue';
import FootNotice from '@/play/turn/FootNotice.vue';
import { useTurnKeys } from '@/play/turn/keys';
import AppButton from '@/ui/AppButton.vue';
import EmptyState from '@/ui/EmptyState.vue';
import TrickCards from '../TrickCards.vue';

const { today } = defineProps<{ today: OutputOf<'study.today'> }>();
const { date, moves, table } = today;
const source = { day: date };

const trial = useTrial((request) => attempt('study.playDay', { date, ...request }), moves);
const company = provideCompany(() => ({ ...table, teamNames: [null, null] }));
const comparison = useAnalysis('advice.sameCards');
const isLastTrickShown = ref(false);

function compare(): void {
  void comparison.run({ source, deal: 1, seat: company.nearSeat });
}

useTurnKeys(
  () => null,
  () => comparison.result,
);
watch(
  () => trial.isOver,
  (isOver) => (isOver ? compare() : comparison.cancel()),
);
</script>

<template>
  <PlayLayout v-if="trial.view">
    <TrialFelt :trial>
      <FootNotice v-if="comparison.result" :text="verdictText(comparison.result, company)">
        <AppButton variant="primary" large data-first-choice to="/play/puzzles">
          {{ t('study.puzzles.title') }}
        </AppButton>
      </FootNotice>
      <FootNotice v-else-if="!comparison.isRunning">
        <AppButton variant="primary" large @click="compare">{{ t('study.day.compare') }}</AppButton>
      </FootNotice>
    </TrialFelt>

    <template #side>
      <SideNotes :title="t('study.day.title')">
        <p class="muted">{{ formats().date(date, 'long') }}</p>
        <AnalysisProgress :analysis="comparison" :label="t('study.day.comparing')" />
        <dl v-if="comparison.result">
          <dt>{{ t('study.day.yours') }}</dt>
          <dd>{{ t('play.thirds', { count: comparison.result.played.worth }) }}</dd>
          <dt>{{ t('study.day.masters') }}</dt>
          <dd>{{ t('play.thirds', { count: comparison.result.masters.worth }) }}</dd>
        </dl>
        <TrickCards
          v-else-if="isLastTrickShown && trial.view.scene.lastTrick"
          :trick="trial.view.scene.lastTrick"
        />
        <p v-else-if="!trial.isOver">{{ t('study.day.about') }}</p>
      </SideNotes>
      <template v-if="trial.isOver">
        <ReviewButton :source :deal="1" />
        <AppButton :icon="RotateCcw" @click="trial.restart">{{ t('study.day.again') }}</AppButton>
      </template>
      <template v-else>
        <AppButton
          :icon="Layers"
          :disabled="!trial.view.scene.lastTrick"
          :aria-pressed="isLastTrickShown"
          @click="isLastTrickShown = !isLastTrickShown"
        >
          {{ t('play.lastTrick') }}
        </AppButton>
        <RankButton />
      </template>
      <AppButton variant="quiet" :icon="X" to="/play">{{ t('study.day.leave') }}</AppButton>
    </template>
  </PlayLayout>
  <EmptyState
    v-else-if="trial.refusal"
    :title="t('study.day.title')"
    :text="explain(trial.refusal)"
  >
    <AppButton variant="primary" @click="trial.restart">{{ t('study.day.again') }}</AppButton>
  </EmptyState>
</template>

<style scoped>
dt {
  margin-top: var(--space-3);
}

dd {
  font: 600 var(--text-2xl) var(--font-heading);
}
</style>
