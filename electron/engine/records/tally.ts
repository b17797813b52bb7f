// Who has done most, from what happened on each night. People are ids. A large club has half a
// million results of one person in one match, so nothing is made or looked up for each of them.
import type { Night } from './night';

export interface Occasion {
  readonly tournamentId: number;
  /** A day, a year alone, or unknown. */
  readonly date: string | null;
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
  readonly people: readonly number[];
  nightsWon: number;
  played: number;
  won: number;
}

/** The run of wins that someone is on, and the best so far. */
interface Streak {
  length: number;
  from: string | null;
  tournamentId: number;
  bestRun: Run | undefined;
}

interface Person extends PersonTally, Streak {
  lastSeen: Night | undefined;
}

interface Stretch extends Occasion {
  readonly outcomes: readonly number[];
  /** Of each line-up's people. */
  readonly streaks: readonly (readonly Streak[])[];
}

const DAY_LENGTH = 'YYYY-MM-DD'.length;

/** Give it the nights by their dates, the earliest first. */
export class Tally {
  readonly people = new Map<number, PersonTally>();
  readonly pairs = new Map<number, PairTally>();
  private readonly byId: Person[] = [];
  /** A league's fixtures fall between later nights. */
  private waiting: Stretch[] = [];

  add(occasion: Occasion, night: Night): void {
    const played = night.lineUps.map(() => 0);
    const won = played.slice();
    for (const [, outcomes] of night.days) {
      for (const outcome of outcomes) {
        const index = outcome < 0 ? ~outcome : outcome;
        played[index] = (played[index] ?? 0) + 1;
        if (outcome >= 0) won[index] = (won[index] ?? 0) + 1;
      }
    }
    const lineUps = night.lineUps.map((ids, index) =>
      this.credit(night, ids, played[index] ?? 0, won[index] ?? 0, 0),
    );
    for (const ids of night.winners) this.credit(night, ids, 0, 0, 1);
    for (const id of night.ranked) this.attend(night, id);
    this.followRuns(occasion, night, lineUps);
  }

  /** After the last night. */
  finish(): this {
    this.runUpTo(undefined);
    return this;
  }

  private credit(
    night: Night,
    ids: readonly number[],
    played: number,
    won: number,
    nightsWon: number,
  ): Person[] {
    const pair = this.pairOf(ids);
    if (pair) {
      pair.played += played;
      pair.won += won;
      pair.nightsWon += nightsWon;
    }
    return ids.map((id) => {
      const person = this.attend(night, id);
      person.played += played;
      person.won += won;
      person.nightsWon += nightsWon;
      return person;
    });
  }

  private followRuns({ tournamentId, date }: Occasion, night: Night, lineUps: Person[][]): void {
    const stretchesOf = (streaks: Streak[][]): Stretch[] =>
      night.days.map((day) => ({ tournamentId, date: day[0], outcomes: day[1], streaks }));
    // Nothing says what came before or after a night without its day.
    if (date?.length !== DAY_LENGTH) {
      const apart = new Map(lineUps.flat().map((person) => [person, { ...person, length: 0 }]));
      const streaks = lineUps.map((people) => people.flatMap((each) => apart.get(each) ?? []));
      stretchesOf(streaks).forEach(extend);
      for (const [person, { bestRun }] of apart) person.bestRun = bestRun;
      return;
    }

    this.runUpTo(date);
    this.waiting.push(...stretchesOf(lineUps));
    // Whoever did not win a night of unknown matches may have lost any of them.
    for (const id of night.ranked) {
      if (!night.winners.some((ids) => ids.includes(id))) this.person(id).length = 0;
    }
  }

  private runUpTo(day: string | undefined): void {
    const isDue = ({ date }: Stretch): boolean => day === undefined || (date ?? '') <= day;
    const due = this.waiting.filter(isDue);
    this.waiting = this.waiting.filter((stretch) => !isDue(stretch));
    const earlier = (a: Stretch, b: Stretch): number => Number((a.date ?? '') < (b.date ?? ''));
    due.sort((a, b) => earlier(b, a) - earlier(a, b)).forEach(extend);
  }

  private pairOf(people: readonly number[]): PairTally | undefined {
    if (people.length !== 2) return undefined;
    // One number for each two ids, and a small one, which a map finds soonest.
    const high = Math.max(people[0] ?? 0, people[1] ?? 0);
    const key = (high * (high + 1)) / 2 + Math.min(people[0] ?? 0, people[1] ?? 0);
    const known = this.pairs.get(key);
    if (known) return known;
    const pair = { people, nightsWon: 0, played: 0, won: 0 };
    this.pairs.set(key, pair);
    return pair;
  }

  private attend(night: Night, id: number): Person {
    const person = this.person(id);
    if (person.lastSeen !== night) person.nights++;
    person.lastSeen = night;
    return person;
  }

  private person(id: number): Person {
    const known = this.byId[id];
    if (known) return known;
    const person = {
      nights: 0,
      nightsWon: 0,
      played: 0,
      won: 0,
      bestRun: undefined,
      lastSeen: undefined,
      length: 0,
      from: null,
      tournamentId: 0,
    };
    this.people.set(id, person);
    return (this.byId[id] = person);
  }
}

function extend({ tournamentId, date, outcomes, streaks }: Stretch): void {
  for (const outcome of outcomes) {
    for (const streak of streaks[outcome < 0 ? ~outcome : outcome] ?? []) {
      const length = (streak.length = outcome < 0 ? 0 : streak.length + 1);
      if (length === 1) {
        streak.from = date;
        streak.tournamentId = tournamentId;
      }
      if (length > (streak.bestRun?.length ?? 0)) {
        streak.bestRun = { length, from: streak.from, to: date, tournamentId: streak.tournamentId };
      }
    }
  }
}
