// The club's records, or a season's. Only finished tournaments count.
import { tiersBy, withRanks } from '#engine/lists';
import { Tally, type PersonTally, type Run } from '#engine/records/tally';
import { refuse } from '#engine/refusal';
import type { Measure } from '#engine/vocabulary';
import type { Club } from '../club';
import { personLabels, type PersonLabel } from '../members/labels';
import { NO_NAME } from '../names';
import { competitorLabels } from '../seasons/competitor-labels';
import { keyOf, rollOfHonour, type Honour } from '../seasons/honours';
import { cachedNights, type NightRow } from './cached-nights';
import { eventOf, finalOf, type Event } from './nights';
import { readNight } from './read-night';
import { anyWrite, remembered } from '../remembered';

/** The first few. All who share the last of their ranks are `leaders` too, or counted in `more`. */
export interface Leaders<Row> {
  readonly leaders: readonly (Row & { readonly rank: number })[];
  readonly more: number;
}

export type Holder = PersonLabel & { readonly count: number };

export interface TitleHolder {
  /** Null for someone who is only a name on the roll. */
  readonly personId: number | null;
  readonly name: string;
  readonly count: number;
  /** The earliest first. */
  readonly titles: readonly Pick<Honour, 'year' | 'title' | 'seasonId'>[];
}

export interface Partnership {
  readonly people: readonly PersonLabel[];
  readonly nightsWon: number;
  readonly won: number;
  readonly played: number;
}

export interface FinalView extends Event {
  readonly matchId: number;
  readonly measure: Measure;
  /** The winner first. */
  readonly sides: readonly { name: string; score: number; gamesWon: number }[];
}

export interface Records {
  readonly nightsWon: Leaders<Holder>;
  readonly matchesWon: Leaders<Holder & { readonly played: number }>;
  readonly nights: Leaders<Holder>;
  readonly runs: Leaders<Holder & Omit<Run, 'length'>>;
  readonly partnerships: Leaders<Partnership>;
  readonly finals: Leaders<FinalView>;
  readonly totals: { readonly nights: number; readonly people: number; readonly matches: number };
}

export interface ClubRecords extends Records {
  readonly titles: Leaders<TitleHolder>;
}

interface FinalScores {
  readonly tournamentId: number;
  readonly scores: readonly number[];
}

const MOST_LEADERS = 5;
/** More matches than any pair will win, so that a night won outweighs them all. */
const NIGHT_WEIGHT = 1e6;

/** All that takes a pass over the nights. People are still ids. */
interface Count {
  readonly tally: Tally;
  readonly finals: readonly FinalScores[];
  readonly totals: Records['totals'];
}

/** Tonight's deals change none of the nights, and so are no reason to count again. */
const countOfClub = remembered(cachedNights, (_club, nights) => countOf(nights));

export const clubRecords = remembered(anyWrite, (club): ClubRecords => ({
  titles: titleHolders(rollOfHonour(club)),
  ...named(club, countOfClub(club)),
}));

export function recordsOf(club: Club, tournamentIds: ReadonlySet<number>): Records {
  return named(club, countOf(cachedNights(club).filter(([id]) => tournamentIds.has(id))));
}

function named(club: Club, { tally, finals, totals }: Count): Records {
  return { ...holdersIn(club, tally), finals: closestOf(club, finals), totals };
}

function countOf(nights: readonly NightRow[]): Count {
  const tally = new Tally();
  const finals: FinalScores[] = [];
  let matches = 0;
  for (const [tournamentId, date, figures] of nights) {
    const night = readNight(figures);
    tally.add({ tournamentId, date }, night);
    matches += night.matches;
    if (night.final) finals.push({ tournamentId, scores: night.final });
  }
  const totals = { nights: nights.length, people: tally.people.size, matches };
  return { tally: tally.finish(), finals, totals };
}

function holdersIn(club: Club, { people, pairs }: Tally): Omit<Records, 'finals' | 'totals'> {
  const labelOf = personLabels(club);
  const everyone = [...people];
  const most = <Extra>(
    figureOf: (tally: PersonTally) => number,
    extraOf: (tally: PersonTally) => Extra,
  ): Leaders<Holder & Extra> =>
    leadersOf(
      everyone,
      (entry) => figureOf(entry[1]),
      ([id, tally]) => ({ ...labelOf(id), ...extraOf(tally), count: figureOf(tally) }),
    );
  return {
    nightsWon: most(
      ({ nightsWon }) => nightsWon,
      () => ({}),
    ),
    matchesWon: most(
      ({ won }) => won,
      ({ played }) => ({ played }),
    ),
    nights: most(
      ({ nights }) => nights,
      () => ({}),
    ),
    runs: most(
      // One win is no run.
      ({ bestRun }) => (bestRun && bestRun.length > 1 ? bestRun.length : 0),
      ({ bestRun }) => ({
        from: bestRun?.from ?? null,
        to: bestRun?.to ?? null,
        tournamentId: bestRun?.tournamentId ?? 0,
      }),
    ),
    partnerships: leadersOf(
      [...pairs.values()],
      ({ nightsWon, won }) => nightsWon * NIGHT_WEIGHT + won,
      (pair) => ({ ...pair, people: pair.people.map((id) => labelOf(id)) }),
    ),
  };
}

/** By the loser's score as a share of the winner's, so that different games can be compared. */
function closestOf(club: Club, finals: readonly FinalScores[]): Leaders<FinalView> {
  if (finals.length === 0) return { leaders: [], more: 0 };
  const labelOf = competitorLabels(club);
  const closeness = ({ scores: [a = 0, b = 0] }: FinalScores): number =>
    2 - Math.abs(a - b) / (Math.abs(a) + Math.abs(b) || 1);
  return leadersOf(finals, closeness, ({ tournamentId }) => {
    const final = finalOf(club, tournamentId) ?? refuse('file.damaged-row');
    const sides = final.sides.map(({ score, gamesWon, ...side }) => ({
      name: labelOf(side).name,
      score,
      gamesWon,
    }));
    return { ...eventOf(club, tournamentId), ...final, sides };
  });
}

/** A team's title is its people's, and its own only where they are not known. */
export function titleHolders(
  lines: readonly Pick<Honour, 'year' | 'title' | 'seasonId' | 'sides'>[],
): Leaders<TitleHolder> {
  const won = lines.toReversed().flatMap(({ year, title, seasonId, sides }) => {
    const winners = sides.flatMap(
      ({ name, people }): readonly Pick<TitleHolder, 'personId' | 'name'>[] =>
        people.length > 0 ? people : [{ personId: null, name }],
    );
    // Erased names all look alike.
    const known = winners.filter(({ personId, name }) => personId !== null || name !== NO_NAME);
    const once = new Map(known.map((winner) => [keyOf(winner), winner]));
    return [...once].map(([key, winner]) => ({ key, winner, title: { year, title, seasonId } }));
  });
  return leadersOf(
    [...Map.groupBy(won, ({ key }) => key).values()],
    (own) => own.length,
    (own) => ({
      personId: own[0]?.winner.personId ?? null,
      name: own.at(-1)?.winner.name ?? '',
      count: own.length,
      titles: own.map(({ title }) => title),
    }),
  );
}

/** Those who are level stand in the order in which they first appear. A value of 0 is no record. */
function leadersOf<Item, Row>(
  items: readonly Item[],
  valueOf: (item: Item) => number,
  rowOf: (item: Item) => Row,
): Leaders<Row> {
  const tiers = tiersBy(contendersAmong(items, valueOf), valueOf);
  const ranked = withRanks(tiers.slice(0, MOST_LEADERS)).filter(({ rank }) => rank <= MOST_LEADERS);
  const leaders = ranked.slice(0, MOST_LEADERS).map(({ item, rank }) => ({ ...rowOf(item), rank }));
  return { leaders, more: ranked.length - leaders.length };
}

/** Leaves out, without sorting them, most of the thousands that enough others have beaten. */
function contendersAmong<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item[] {
  let best = Array<number>(MOST_LEADERS).fill(0);
  return items.filter((item) => {
    const [value, least] = [valueOf(item), best[0] ?? 0];
    if (value > least) best = [value, ...best.slice(1)].sort((a, b) => a - b);
    return value > 0 && value >= least;
  });
}
