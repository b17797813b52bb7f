// The club's records, or a season's. Only finished tournaments count.
import { setImmediate as breathe } from 'node:timers/promises';
import { tiersBy, withRanks } from '#engine/lists';
import { Tally, type PersonTally, type Run } from '#engine/records/tally';
import { refuse } from '#engine/refusal';
import type { Measure } from '#engine/vocabulary';
import type { Club } from '../club';
import { personLabels, type PersonLabel } from '../members/labels';
import { NO_NAME } from '../names';
import { competitorLabels } from '../seasons/competitor-labels';
import { keyOf, rollOfHonour, type Honour } from '../seasons/honours';
import { finalOf, finishedEvents, nightOf, type Event, type Final } from './nights';
import { anyWrite, changeToThePast, remembered } from './remembered';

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

const MOST_LEADERS = 5;
/** Between two of these, other commands have their turn. */
const SLICE_MS = 8;
/** More matches than any pair will win, so that a night won outweighs them all. */
const NIGHT_WEIGHT = 1e6;

/** All that takes a pass over the matches. People are still ids. */
interface Count {
  readonly tally: Tally;
  readonly finals: readonly (Event & Final)[];
  readonly totals: Records['totals'];
}

const countOfClub = remembered(changeToThePast, countOf);

export const clubRecords = remembered(anyWrite, async (club: Club): Promise<ClubRecords> => {
  const records = named(club, await countOfClub(club));
  return { titles: titleHolders(rollOfHonour(club)), ...records };
});

export async function recordsOf(club: Club, tournamentIds: ReadonlySet<number>): Promise<Records> {
  return named(club, await countOf(club, tournamentIds));
}

function named(club: Club, { tally, finals, totals }: Count): Records {
  return { ...holdersIn(club, tally), finals: closestOf(club, finals), totals };
}

/** Of the tournaments in `scope`, or else of all. */
async function countOf(club: Club, scope?: ReadonlySet<number>): Promise<Count> {
  const stamp = changeToThePast(club);
  const events = finishedEvents(club).filter(
    ({ tournamentId }) => scope?.has(tournamentId) ?? true,
  );
  const tally = new Tally();
  const finals: (Event & Final)[] = [];
  let matches = 0;

  let breathed = performance.now();
  for (const event of events) {
    const night = nightOf(club, event);
    tally.add(night);
    matches += night.contests.length;
    const final = night.hasBracket && finalOf(club, event.tournamentId);
    if (final) finals.push({ ...event, ...final });

    if (performance.now() - breathed < SLICE_MS) continue;
    await breathe();
    if (!club.db.$client.open) refuse('app.no-club');
    if (changeToThePast(club) !== stamp) return scope ? countOf(club, scope) : countOfClub(club);
    breathed = performance.now();
  }
  const totals = { nights: events.length, people: tally.people.size, matches };
  return { tally: tally.finish(), finals, totals };
}

function holdersIn(club: Club, { people, pairs }: Tally): Omit<Records, 'finals' | 'totals'> {
  const labelOf = personLabels(club);
  const most = <Extra>(
    figureOf: (tally: PersonTally) => number,
    extraOf: (tally: PersonTally) => Extra,
  ): Leaders<Holder & Extra> =>
    leadersOf(
      [...people],
      ([, tally]) => figureOf(tally),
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
function closestOf(club: Club, finals: readonly (Event & Final)[]): Leaders<FinalView> {
  const labelOf = competitorLabels(club);
  const closeness = ({ sides: [won, lost] }: Final): number => {
    const [a, b] = [won?.score ?? 0, lost?.score ?? 0];
    return 2 - Math.abs(a - b) / (Math.abs(a) + Math.abs(b) || 1);
  };
  return leadersOf(finals, closeness, (final) => ({
    ...final,
    sides: final.sides.map(({ score, gamesWon, ...side }) => ({
      name: labelOf(side).name,
      score,
      gamesWon,
    })),
  }));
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
  const tiers = tiersBy(
    items.filter((item) => valueOf(item) > 0),
    valueOf,
  );
  const ranked = withRanks(tiers.slice(0, MOST_LEADERS)).filter(({ rank }) => rank <= MOST_LEADERS);
  const leaders = ranked.slice(0, MOST_LEADERS).map(({ item, rank }) => ({ ...rowOf(item), rank }));
  return { leaders, more: ranked.length - leaders.length };
}
