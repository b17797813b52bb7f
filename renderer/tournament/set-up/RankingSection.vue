<script setup lang="ts">
import { computed } from 'vue';
import type { SetUpView } from '#club/tournaments/views/set-up';
import {
  criteriaOf,
  LEADING_CRITERIA,
  leadingCriterion,
  rankedBy,
  type LeadingCriterion,
  type StandingsRules,
} from '#engine/tournament/standings-rules';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import SelectField from '@/ui/SelectField.vue';
import AutosaveForm from './AutosaveForm.vue';
import MarginSummary from './MarginSummary.vue';
import PointsFields from './PointsFields.vue';
import { useSetUp } from './store';
import TiebreakList from './TiebreakList.vue';

const { view } = defineProps<{ view: SetUpView }>();

const { settings } = useSetUp();
const rules = computed(() => (settings.values() ?? view.settings).standingsRules);
const { data: table } = liveQuery('ranking.margins', () => ({
  standingsRules: { margins: view.settings.standingsRules.margins },
  target: view.settings.rules.target,
}));
const first = computed(() => leadingCriterion(rules.value));

function change(changes: Partial<StandingsRules>): void {
  const next = { ...rules.value, ...changes };
  const isNew = hasMargins(next) && !hasMargins(rules.value) && !next.margins;
  settings.edit({
    standingsRules: isNew ? { ...next, margins: table.value?.offers.fitted } : next,
  });
}

function hasMargins(ranking: StandingsRules): boolean {
  return criteriaOf(ranking).includes('victory-points');
}

function rankFirstBy(rankBy: LeadingCriterion): void {
  const tiebreaks = rules.value.tiebreaks.filter((name) => name !== 'points');
  change({ ...rankedBy(rankBy, tiebreaks), rankBy });
}
</script>

<template>
  <div class="stack">
    <AutosaveForm :autosave="settings">
      <SelectField
        name="standingsRules.rankBy"
        :label="t('ranking.setUp.first')"
        :hint="t(`ranking.hints.${first}`)"
        :options="
          LEADING_CRITERIA.map((value) => ({ value, label: t(`ranking.criteria.${value}`) }))
        "
        :model-value="first"
        @update:model-value="rankFirstBy"
      />
      <TiebreakList
        :first
        :model-value="criteriaOf(rules).slice(1)"
        @update:model-value="change({ tiebreaks: $event })"
      />
      <PointsFields :measure="view.measure" :model-value="rules" @update:model-value="change" />
    </AutosaveForm>
    <MarginSummary
      v-if="table && hasMargins(rules)"
      :rules
      :table
      @fit="change({ margins: table.offers.fitted })"
    />
  </div>
</template>
