// What the records need of a night, small enough for thirty years of them to be read at once.

export interface Contest {
  readonly date: string | null;
  readonly sides: readonly { readonly people: readonly number[]; readonly hasWon: boolean }[];
}

/** Matches in a row on one date: each side as the index of its line-up, or `~index` unless it won. */
export type Day = readonly [date: string | null, outcomes: readonly number[]];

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
  const days: [string | null, number[]][] = [];
  for (const { date, sides } of contests) {
    if (days.at(-1)?.[0] !== date) days.push([date, []]);
    for (const { people, hasWon } of sides) {
      const key = people.join();
      const index = indexes.get(key) ?? lineUps.push(people) - 1;
      indexes.set(key, index);
      days.at(-1)?.[1].push(hasWon ? index : ~index);
    }
  }
  return { matches: contests.length, lineUps, days };
}
