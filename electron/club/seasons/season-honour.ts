// A season's own line in the roll of honour. What was corrected in it outlasts a reopening.
import { eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { askFirst } from '#club/history/notes';
import { personLabels } from '#club/members/labels';
import { honours, honourWinners } from '#db/schema/seasons';
import { required, type MessageParams, type RefusalCode } from '#engine/refusal';
import { nameKey } from '#engine/text';
import {
  describeWinners,
  insertHonour,
  keyOf,
  replaceWinners,
  storedWinners,
  type Winner,
} from './honours';
import { seasonById, type Season } from './lookup';
import { standingsOf, type SeasonStandings } from './standings';

interface Line {
  readonly year: number;
  readonly title: string;
  readonly winners: readonly Winner[];
}

type StoredLine = Line & typeof honours.$inferSelect;

const PARTS = ['year', 'title', 'winners'] as const;

/** On closing. Where the season was closed before, a change of winner is asked about. */
export function writeHonour(club: Club, season: Season, standings: SeasonStandings): void {
  const ask = (code: RefusalCode, names: MessageParams): void => {
    // The preview of a spreadsheet has already named its winner.
    if (!season.asWritten) askFirst(club, code, names);
  };
  const earned = earnedLine(season, standings);
  const stored = storedLine(club, season.id);
  if (!stored) {
    const { winners, ...line } = earned;
    insertHonour(club, { seasonId: season.id, ...line }, winners);
    return;
  }

  const from = (part: keyof Line): Line => (stored.corrected?.includes(part) ? stored : earned);
  const names = { name: season.name, was: namesOf(club, stored), now: namesOf(club, earned) };
  if (from('winners') === stored) {
    if (!areAmong(stored, earned)) ask('seasons.keeps-winner', names);
  } else if (!hasSameWinners(stored, earned)) {
    ask('seasons.new-winner', names);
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

/** A line that was typed or imported becomes the season's own, with whatever it says otherwise. */
export function adoptHonour(club: Club, season: Season, honourId: number): void {
  const standings = standingsOf(club, season);
  club.db.update(honours).set({ seasonId: season.id }).where(eq(honours.id, honourId)).run();
  // Its winners may be only names, of people whom the season has now brought in.
  const [stored, earned] = [required(storedLine(club, season.id)), earnedLine(season, standings)];
  const [was, now] = [stored, earned].map((line) => nameKey(namesOf(club, line)));
  if (was === now) replaceWinners(club, honourId, earned.winners);
  setHonourAside(club, season, standings);
}

/** Around a change to a season that stays closed. `change` gives the season's id. */
export function keepingCorrections(
  club: Club,
  seasonId: number | undefined,
  change: () => number,
): number {
  const before = seasonId === undefined ? undefined : seasonById(club, seasonId);
  if (before) setHonourAside(club, before, standingsOf(club, before));
  const after = seasonById(club, change());
  writeHonour(club, after, standingsOf(club, after));
  return after.id;
}

/** The winners of a reopened season's line, which would go with the season. */
export function winnersSetAside(club: Club, seasonId: number): string | undefined {
  const stored = storedLine(club, seasonId);
  return stored && namesOf(club, stored);
}

function earnedLine(season: Season, { nights, table }: SeasonStandings): Line {
  const first = table.filter(({ rank }) => rank === 1).map(({ contender }) => contender);
  const winners = first.flatMap(({ teamName, personIds }, index): Winner[] => {
    const side = season.ranks === 'members' ? null : index;
    const team = teamName === null ? [] : [{ personId: null, name: teamName, side, isTeam: true }];
    return [...team, ...personIds.map((personId) => ({ personId, side }))];
  });
  const lastNight = nights.at(-1)?.date;
  // An imported season may have been redated, and its nights are then of no account.
  const isWithin = lastNight && lastNight >= season.firstDate && lastNight <= season.lastDate;
  const day = season.asWritten && !isWithin ? season.lastDate : (lastNight ?? season.firstDate);
  return { year: Number(day.slice(0, 4)), title: season.name, winners };
}

function storedLine(club: Club, seasonId: number): StoredLine | undefined {
  const line = club.db.select().from(honours).where(eq(honours.seasonId, seasonId)).get();
  if (!line) return undefined;
  const winners = storedWinners(club, eq(honourWinners.honourId, line.id)).get(line.id) ?? [];
  return { ...line, winners };
}

function areAmong(some: Line, all: Line): boolean {
  const keys = new Set(all.winners.map(keyOf));
  return some.winners.every((winner) => keys.has(keyOf(winner)));
}

function hasSameWinners(one: Line, other: Line): boolean {
  return areAmong(one, other) && areAmong(other, one);
}

function namesOf(club: Club, { winners }: Line): string {
  return describeWinners(winners, personLabels(club)).label;
}
