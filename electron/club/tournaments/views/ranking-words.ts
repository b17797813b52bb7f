// How a tournament is ranked, in words, for the printed regulation.
import { directionOf, measureOf } from '#engine/games/rules';
import { message } from '#engine/refusal';
import { formatThirds } from '#engine/thirds';
import { formatOf } from '#engine/tournament/formats';
import { describeMargins, marginsOf, narrowestWin } from '#engine/tournament/margins';
import type { Clause } from '#engine/tournament/regulation';
import {
  criteriaOf,
  leadingCriterion,
  type StandingsRules,
  type Tiebreak,
} from '#engine/tournament/standings-rules';
import { isInThirds } from '#engine/vocabulary';
import { planOf, standingsRulesOf } from '../plan';
import type { StoredTournament } from '../stored';

const MADE_OF_TABLE_POINTS: readonly Tiebreak[] = [
  'points',
  'head-to-head',
  'buchholz',
  'sonneborn-berger',
];

/** Nothing where brackets decide every place. */
export function rankingClauses(tournament: StoredTournament): Clause[] {
  const plan = planOf(tournament);
  const tables = plan.filter(({ format }) => !formatOf(format).eliminates);
  if (plan.length > 0 && tables.length === 0) return [];
  const rules = standingsRulesOf(tournament, plan);
  const criteria = criteriaOf(rules);
  const isLess = directionOf(tournament.rules) === 'lower';
  const said = (name: Tiebreak): Clause =>
    isLess && (name === 'scored' || name === 'difference')
      ? message(`ranking.clauses.less.${name}`)
      : message(`ranking.clauses.more.${name}`);
  const restsInTurn = tables.some(({ format }) => formatOf(format).restsInTurn);

  const clauses: (Clause | false | undefined)[] = [
    { ...message('ranking.clauses.order'), items: criteria.map(said) },
    criteria.some((name) => MADE_OF_TABLE_POINTS.includes(name)) && tablePoints(rules),
    criteria.includes('victory-points') && {
      ...message('ranking.clauses.margins'),
      items: describeMargins(rules),
    },
    criteria.includes('victory-points') && unscored(rules),
    unplayed(tournament, rules),
    isLess && rules.rankBy === 'scored' && message('ranking.clauses.missed'),
    restsInTurn && rules.makesUpRests && message('ranking.clauses.rests'),
    !criteria.includes('lot') && message('ranking.clauses.shared'),
  ];
  return clauses.filter((clause) => !!clause);
}

function tablePoints({ points, placePoints }: StandingsRules): Clause {
  return placePoints
    ? message('ranking.clauses.placePoints', { points: placePoints.join(', ') })
    : message('ranking.clauses.points', { ...points });
}

function unscored(rules: StandingsRules): Clause {
  const { winner, loser } = narrowestWin(marginsOf(rules));
  return message('ranking.clauses.unscored', { winner, loser });
}

function unplayed(tournament: StoredTournament, rules: StandingsRules): Clause {
  const { unplayedScore } = rules;
  if (!unplayedScore) return message(`ranking.clauses.bye.${leadingCriterion(rules)}`);
  const written = isInThirds(measureOf(tournament.rules)) ? formatThirds : String;
  return message('ranking.clauses.byeScore', {
    for: written(unplayedScore.for),
    against: written(unplayedScore.against),
  });
}
