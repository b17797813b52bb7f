// Who has done most, from what happened on each night. People are ids.

export interface Contest {
  readonly date: string | null;
  readonly sides: readonly { readonly people: readonly number[]; readonly hasWon: boolean }[];
}

export interface Night {
  readonly tournamentId: number;
  /** A day, a year alone, or unknown. */
  readonly date: string | null;
  /** The people of each entrant that came first. */
  readonly winners: readonly (readonly number[])[];
  /** The matches that were played, in their order. */
  readonly contests: readonly Contest[];
  /** Where only the final order is known: everyone in it. */
  readonly ranked: readonly number[];
}

export interface Run {
  readonly length: number;
  readonly from: string | null;
  readonly to: string | null;
  /** Of its first match. */
  readonly tournamentId: number;
}

export interface PersonTally {
  nights: number;
  nightsWon: number;
  played: number;
  won: number;
  /** The first of the longest. */
  bestRun: Run | undefined;
}

export interface PairTally {
  readonly people: readonly [number, number];
  nightsWon: number;
  played: number;
  won: number;
}

interface Dated extends Contest {
  readonly tournamentId: number;
}

const DAY_LENGTH = 'YYYY-MM-DD'.length;
/** Above any id, so that two ids make one number. */
const PAIR_BASE = 2 ** 26;

/** Give it the nights by their dates, the earliest first. */
export class Tally {
  readonly people = new Map<number, PersonTally>();
  readonly pairs = new Map<number, PairTally>();
  private readonly runs = new Map<number, Run>();
  /** A league's fixtures fall between later nights. */
  private waiting: Dated[] = [];

  add(night: Night): void {
    const present = new Set(night.ranked);
    for (const { sides } of night.contests) {
      for (const { people, hasWon } of sides) {
        for (const id of people) present.add(id);
        for (const tally of this.talliesOf(people)) {
          tally.played++;
          if (hasWon) tally.won++;
        }
      }
    }
    for (const people of night.winners) {
      for (const id of people) present.add(id);
      for (const tally of this.talliesOf(people)) tally.nightsWon++;
    }
    for (const id of present) this.person(id).nights++;
    this.followRuns(night);
  }

  /** After the last night. */
  finish(): this {
    this.runUpTo(undefined);
    return this;
  }

  private followRuns({ tournamentId, date, contests, ranked, winners }: Night): void {
    const dated = contests.map((contest) => ({ ...contest, tournamentId }));
    // Nothing says what came before or after a night without its day.
    if (date?.length !== DAY_LENGTH) return this.extend(new Map(), dated);

    this.runUpTo(date);
    this.waiting.push(...dated);
    // Whoever did not win a night of unknown matches may have lost any of them.
    const won = new Set(winners.flat());
    for (const id of ranked) if (!won.has(id)) this.runs.delete(id);
  }

  private runUpTo(day: string | undefined): void {
    const isDue = ({ date }: Dated): boolean => day === undefined || (date ?? '') <= day;
    const due = this.waiting.filter(isDue);
    this.waiting = this.waiting.filter((contest) => !isDue(contest));
    const earlier = (a: Dated, b: Dated): number => Number((a.date ?? '') < (b.date ?? ''));
    this.extend(
      this.runs,
      due.sort((a, b) => earlier(b, a) - earlier(a, b)),
    );
  }

  private extend(runs: Map<number, Run>, contests: readonly Dated[]): void {
    for (const { sides, date, tournamentId } of contests) {
      for (const { people, hasWon } of sides) {
        for (const id of people) {
          if (!hasWon) {
            runs.delete(id);
            continue;
          }
          const before = runs.get(id) ?? { length: 0, from: date, to: date, tournamentId };
          const run = { ...before, length: before.length + 1, to: date };
          runs.set(id, run);
          const person = this.person(id);
          if (run.length > (person.bestRun?.length ?? 0)) person.bestRun = run;
        }
      }
    }
  }

  private talliesOf(people: readonly number[]): (PersonTally | PairTally)[] {
    const tallies: (PersonTally | PairTally)[] = people.map((id) => this.person(id));
    const [a, b, third] = people;
    if (a === undefined || b === undefined || third !== undefined) return tallies;
    const key = Math.min(a, b) * PAIR_BASE + Math.max(a, b);
    const pair = this.pairs.get(key) ?? { people: [a, b], nightsWon: 0, played: 0, won: 0 };
    this.pairs.set(key, pair);
    tallies.push(pair);
    return tallies;
  }

  private person(id: number): PersonTally {
    const known = this.people.get(id);
    if (known) return known;
    const tally = { nights: 0, nightsWon: 0, played: 0, won: 0, bestRun: undefined };
    this.people.set(id, tally);
    return tally;
  }
}
