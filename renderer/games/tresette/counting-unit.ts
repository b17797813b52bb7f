import { shallowReactive, watch } from 'vue';
import type { Rules } from '#engine/games/rules';
import type { ScoreUnit } from '#engine/thirds';
import type { Scoring } from '#engine/vocabulary';
import { scoringOf } from '@/score/wording';

/** The unit last chosen stays for the next deal and the next sheet. */
const units = shallowReactive<Record<Scoring, ScoreUnit>>({
  'thirty-four': 'thirds',
  classic: 'points',
});

export function countingUnit(rules: Rules): ScoreUnit {
  return units[scoringOf(rules) ?? 'classic'];
}

export function rememberUnit(rules: Rules, unit: () => ScoreUnit): void {
  watch(unit, (chosen) => (units[scoringOf(rules) ?? 'classic'] = chosen));
}
