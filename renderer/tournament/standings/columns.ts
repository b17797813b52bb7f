// Which columns a table of standings has, on the screen and on paper.
import type { StandingsLine, StandingsView } from '#club/tournaments/views/standings';
import {
  criteriaOf,
  type LeadingCriterion,
  type Tiebreak,
} from '#engine/tournament/standings-rules';
import { formatScore, type Measure } from '#engine/vocabulary';
import { formats, t } from '@/app/words';
import { formatCredit } from '@/score/wording';

const COUNTS = ['played', 'toPlay', 'won', 'drawn', 'lost'] as const;
/** Those that have a column only where the ranking uses them. */
const OPTIONAL = ['points', 'victory-points', 'games', 'buchholz', 'sonneborn-berger'] as const;

type ColumnName =
  (typeof COUNTS)[number] | (typeof OPTIONAL)[number] | 'scored' | 'against' | 'difference';

export interface Column {
  readonly name: ColumnName;
  /** What the ranking goes by first. */
  readonly leads: boolean;
  readonly value: (row: StandingsLine) => string;
}

/** `byTable` is false where the places come from a bracket, and the criteria say nothing. */
export function columnsOf(
  view: StandingsView,
  rows: readonly StandingsLine[],
  byTable: boolean,
): Column[] {
  if (view.isFinalOrder) {
    const value = (row: StandingsLine): string => formats().number(row.points);
    return rows.some(({ points }) => points !== 0) ? [{ name: 'points', leads: true, value }] : [];
  }
  const criteria: readonly Tiebreak[] = byTable ? criteriaOf(view) : [];
  const counts = COUNTS.filter((name) => {
    if (name === 'toPlay') return view.tournament.kind === 'league';
    return name !== 'drawn' || rows.some((row) => row.drawn > 0);
  });
  const names = new Set<ColumnName>([
    ...(byTable ? [view.rankBy] : []),
    ...counts,
    'scored',
    'against',
    'difference',
    ...criteria.flatMap((name) => OPTIONAL.filter((optional) => optional === name)),
  ]);
  return [...names].map((name) => ({
    name,
    leads: byTable && name === view.rankBy,
    value: (row) => figureOf(row, name, view.tournament.measure),
  }));
}

function figureOf(row: StandingsLine, name: ColumnName, measure: Measure): string {
  const { number } = formats();
  switch (name) {
    case 'scored':
      return formatScore(row.for, measure);
    case 'against':
      return formatScore(row.against, measure);
    case 'difference':
      return formatCredit(row.for - row.against, measure);
    case 'victory-points':
      return number(row.victoryPoints);
    case 'buchholz':
    case 'sonneborn-berger':
      return number(row.tiebreaks[name] ?? 0);
    default:
      return number(row[name]);
  }
}

export function longHeading(name: ColumnName): string {
  const isCriterion =
    name === 'victory-points' ||
    name === 'games' ||
    name === 'buchholz' ||
    name === 'sonneborn-berger';
  return t(isCriterion ? `ranking.criteria.${name}` : `tournament.standings.${name}`);
}

export function shortHeading(name: ColumnName): string {
  if (name === 'victory-points' || name === 'games') return t(`ranking.short.${name}`);
  return t(`paper.columns.${name === 'scored' ? 'for' : name}`);
}

/** The figure that the ranking goes by first. */
export function formatLead(
  lead: number,
  { rankBy, tournament }: { rankBy: LeadingCriterion; tournament: { measure: Measure } },
): string {
  return rankBy === 'scored' ? formatScore(lead, tournament.measure) : formats().number(lead);
}

/** "The order is decided by: Victory points, Difference." */
export function describeOrder(view: StandingsView): string {
  const criteria = criteriaOf(view).map((name) => t(`ranking.criteria.${name}`));
  return t('ranking.order', { criteria: criteria.join(', ') });
}
