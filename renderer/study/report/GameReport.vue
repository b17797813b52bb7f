<!-- A player's record in one game. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { GameReport } from '#club/study/report';
import { formats, t } from '@/app/words';
import { nameOfGame } from '@/score/wording';
import LineChart from '@/ui/LineChart.vue';
import LevelTable from './LevelTable.vue';

const { report } = defineProps<{ report: GameReport }>();

const unit = computed(() => report.notation);
const line = computed(() => ({ values: report.overTime.map(({ lost }) => lost) }));

/** Within one day, the deals are told apart by their numbers. */
const steps = computed(() => {
  const { overTime } = report;
  const isOneDay = overTime[0]?.date === overTime.at(-1)?.date;
  return overTime.map(({ date, deal }) =>
    date && !isOneDay ? formats().date(date) : t(`study.report.deal.${unit.value}`, { deal }),
  );
});
</script>

<template>
  <section class="paper stack" :aria-label="nameOfGame(report.kind)">
    <h2>{{ nameOfGame(report.kind) }}</h2>
    <div class="abreast">
      <div v-if="report.deals > 0" class="stack tight">
        <h3>{{ t(`study.report.lost.${unit}`) }}</h3>
        <p>
          <strong class="mean">{{ formats().number(report.lost, 1) }}</strong>
          {{ t(`study.report.over.${unit}`, { count: report.deals }) }}
        </p>
        <LineChart
          v-if="steps.length > 1"
          :label="t(`study.report.lost.${unit}`)"
          :steps
          :lines="[line]"
          :height="250"
        />
        <p class="small muted">{{ t('study.report.fair') }}</p>
      </div>
      <div class="stack">
        <LevelTable v-if="report.levels.length > 0" :levels="report.levels" />
        <p v-else class="muted">{{ t('study.report.noGames') }}</p>
        <div v-if="report.deals > 0" class="stack tight">
          <h3>{{ t('study.report.mistakes') }}</h3>
          <ol v-if="report.mistakes.length > 0" class="stack tight">
            <li v-for="{ kind, count } in report.mistakes" :key="kind">
              <p class="row spread">
                <strong>{{ t(`mistakes.kinds.${kind}.name`) }}</strong>
                {{ t('study.report.times', { count }) }}
              </p>
              <p class="small muted">{{ t(`mistakes.kinds.${kind}.tip`) }}</p>
            </li>
          </ol>
          <p v-else class="muted">{{ t('study.report.noMistakes') }}</p>
        </div>
      </div>
    </div>
  </section>
</template>

<style scoped>
.abreast {
  column-gap: var(--space-7);
}

.mean {
  margin-right: var(--space-1);
  font: 600 var(--text-2xl) var(--font-heading);
}

.small {
  font-size: var(--text-sm);
}
</style>
