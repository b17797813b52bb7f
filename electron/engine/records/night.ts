// What the records and ratings need of a night, small enough for thirty years of them to be read at once.
import { required } from '../refusal';

export interface Contest {
  readonly id: number;
  readonly date: string | null;
  readonly sides: readonly { readonly people: readonly number[]; readonly place: number }[];
}

/** Matches in a row on one date. */
export type Day = readonly [
  date: string | null,
  /** Each side as the index of its line-up, or `~index` unless it won. */
  outcomes: readonly number[],
  /** For each match: how far its id is past the last one's, its number of sides, and their places. */
  matches: readonly number[],
];

export interface Play {
  readonly matches: number;
  /** The people who sat on a side together, each such list once. */
  readonly lineUps: readonly (readonly number[])[];
  readonly days: readonly Day[];
}

export interface Night extends Play {
  /** The people of each entrant that came first. */
  readonly winners: readonly (readonly number[])[];
  /** Where only the final order is known: everyone in it. */
  readonly ranked: readonly number[];
}

/** Give it the matches that were played, in their order. */
export function playOf(contests: readonly Contest[]): Play {
  const lineUps: (readonly number[])[] = [];
  const indexes = new Map<string, number>();
  const days: [string | null, number[], number[]][] = [];
  let lastId = 0;
  for (const { id, date, sides } of contests) {
    if (days.at(-1)?.[0] !== date) {
      days.push([date, [], []]);
      lastId = 0;
    }
    const [, outcomes, matches] = required(days.at(-1));
    matches.push(id - lastId, sides.length);
    lastId = id;
    for (const side of sides) {
      const key = side.people.join();
      const index = indexes.get(key) ?? lineUps.push(side.people) - 1;
      indexes.set(key, index);
      const hasWon = sides.every((other) => other === side || side.place < other.place);
      outcomes.push(hasWon ? index : ~index);
      matches.push(side.place);
    }
  }
  return { matches: contests.length, lineUps, days };
}

/** A day's matches again, each side as `sideOf` makes it from its line-up's index and its place. */
export function contestsOn<Side>(
  [, outcomes, matches]: Day,
  sideOf: (lineUp: number, place: number) => Side,
): { id: number; sides: Side[] }[] {
  const contests = [];
  for (let at = 0, sidesRead = 0, id = 0; at < matches.length;) {
    id += matches[at++] ?? 0;
    const sides = [];
    for (let left = matches[at++] ?? 0; left > 0; left--) {
      const outcome = outcomes[sidesRead++] ?? 0;
      sides.push(sideOf(outcome < 0 ? ~outcome : outcome, matches[at++] ?? 0));
    }
    contests.push({ id, sides });
  }
  return contests;
}
