// A season's own line in the roll of honour. What was corrected in it outlasts a reopening.
import { eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { askFirst } from '#club/history/notes';
import { personLabels } from '#club/members/labels';
import { honours, honourWinners } from '#db/schema/seasons';
import { insertHonour, replaceWinners, type Winner } from './honours';
import type { Season } from './lookup';
import type { SeasonStandings } from './standings';

interface Line {
  readonly year: number;
  readonly title: string;
  readonly winners: readonly Winner[];
}

type StoredLine = Line & typeof honours.$inferSelect;

const PARTS = ['year', 'title', 'winners'] as const;

/** On closing. Where the season was closed before, a change of winner is asked about. */
export function writeHonour(club: Club, season: Season, standings: SeasonStandings): void {
  const earned = earnedLine(season, standings);
  const stored = storedLine(club, season.id);
  if (!stored) {
    const { winners, ...line } = earned;
    return insertHonour(club, { seasonId: season.id, ...line }, winners);
  }

  const from = (part: keyof Line): Line => (stored.corrected?.includes(part) ? stored : earned);
  const names = { name: season.name, was: namesOf(club, stored), now: namesOf(club, earned) };
  if (from('winners') === stored) {
    if (!areAmong(stored, earned)) askFirst(club, 'seasons.keeps-winner', names);
  } else if (!hasSameWinners(stored, earned)) {
    askFirst(club, 'seasons.new-winner', names);
    replaceWinners(club, stored.id, earned.winners);
  }
  const values = { year: from('year').year, title: from('title').title, corrected: null };
  club.db.update(honours).set(values).where(eq(honours.id, stored.id)).run();
}

/** On reopening, given the frozen table: notes where the line says something else. */
export function setHonourAside(club: Club, season: Season, frozen: SeasonStandings): void {
  const earned = earnedLine(season, frozen);
  const stored = storedLine(club, season.id);
  if (!stored) return;
  const corrected = PARTS.filter((part) =>
    part === 'winners' ? !hasSameWinners(stored, earned) : stored[part] !== earned[part],
  );
  club.db.update(honours).set({ corrected }).where(eq(honours.id, stored.id)).run();
}

/** The winners of a reopened season's line, which would go with the season. */
export function winnersSetAside(club: Club, seasonId: number): string | undefined {
  const stored = storedLine(club, seasonId);
  return stored && namesOf(club, stored);
}

function earnedLine(season: Season, { nights, table }: SeasonStandings): Line {
  const first = table.filter(({ rank }) => rank === 1).map(({ contender }) => contender.personId);
  return {
    year: Number((nights.at(-1)?.date ?? season.firstDate).slice(0, 4)),
    title: season.name,
    winners: first.map((personId) => ({ personId })),
  };
}

function storedLine(club: Club, seasonId: number): StoredLine | undefined {
  const line = club.db.select().from(honours).where(eq(honours.seasonId, seasonId)).get();
  if (!line) return undefined;
  const rows = club.db.select().from(honourWinners).where(eq(honourWinners.honourId, line.id));
  const winners = rows.all().map(({ personId, name }) => ({ personId, name: name ?? '' }));
  return { ...line, winners };
}

function areAmong(some: Line, all: Line): boolean {
  const ids = new Set(all.winners.map(({ personId }) => personId));
  return some.winners.every(({ personId }) => ids.has(personId));
}

function hasSameWinners(one: Line, other: Line): boolean {
  return areAmong(one, other) && areAmong(other, one);
}

function namesOf(club: Club, { winners }: Line): string {
  const labelOf = personLabels(club);
  return winners
    .map(({ personId, name }) => (personId === null ? name : labelOf(personId).name))
    .join(' / ');
}
