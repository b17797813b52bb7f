<script setup lang="ts">
import { computed } from 'vue';
import type { SetUpView } from '#club/tournaments/views/set-up';
import { marginsFor } from '#engine/tournament/margins';
import {
  criteriaOf,
  LEADING_CRITERIA,
  leadingCriterion,
  rankedBy,
  type LeadingCriterion,
  type StandingsRules,
} from '#engine/tournament/standings-rules';
import { t } from '@/app/words';
import SelectField from '@/ui/SelectField.vue';
import AutosaveForm from './AutosaveForm.vue';
import MarginSummary from './MarginSummary.vue';
import PointsFields from './PointsFields.vue';
import { useSetUp } from './store';
import TiebreakList from './TiebreakList.vue';

const { view } = defineProps<{ view: SetUpView }>();

const { settings } = useSetUp();
const values = computed(() => settings.values() ?? view.settings);
const rules = computed(() => values.value.standingsRules);
const target = computed(() => values.value.rules.target);
const first = computed(() => leadingCriterion(rules.value));

function change(changes: Partial<StandingsRules>): void {
  const next = { ...rules.value, ...changes };
  const isNew = hasMargins(next) && !hasMargins(rules.value) && !next.margins;
  settings.edit({ standingsRules: isNew ? { ...next, margins: marginsFor(target.value) } : next });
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
      v-if="hasMargins(rules)"
      :rules
      :target
      @fit="change({ margins: marginsFor(target) })"
    />
  </div>
</template>
