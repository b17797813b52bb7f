// One name on several dates: a weekly tournament, a league over many evenings, or a league every year.
import { DAY_MS } from '#engine/dates';
import { message, required } from '#engine/refusal';
import type { Findings } from '../reading/findings';
import { LAST_ROUND } from '../reading/numbers';
import type { ResultRow } from './result-row';

export type Evening = readonly [date: string | null, rows: readonly ResultRow[]];

/** In days. */
const PAUSE = { weekend: 3, fortnight: 14, betweenSeasons: 60, withNoRounds: 120 };

export function splitEvenings(
  evenings: readonly Evening[],
  name: string,
  findings: Findings,
): Evening[][] {
  if (evenings.length < 2) return evenings.map((evening) => [evening]);
  const hasRounds = evenings.every(([, rows]) => rows.every(({ round }) => round !== null));
  const isNumbered = evenings.some(([, rows]) =>
    rows.some(({ round }) => Number(round) <= LAST_ROUND),
  );
  const first = isNumbered ? 1 : lowestRound(evenings.flatMap(([, rows]) => rows));
  const each = evenings.map((evening) => [evening]);
  const together = hasRounds ? byRounds(evenings, first) : byPauses(evenings);

  const allStartAgain = hasRounds && evenings.every(([, rows]) => lowestRound(rows) === first);
  if (together.length === each.length || (hasRounds && !allStartAgain)) return together;
  const answer = findings.ask({
    topic: 'dates',
    subject: name,
    text: message(`exchange.questions.dates.${hasRounds ? 'firstRound' : 'noRounds'}`, {
      name,
      dates: each.length,
    }),
    options: [
      {
        value: 'together',
        label: message('exchange.questions.dates.together', { count: together.length }),
      },
      { value: 'each', label: message('exchange.questions.dates.each') },
    ],
    answer: hasRounds || !areWholeNights(evenings) ? 'together' : 'each',
    advice: message('exchange.questions.dates.advice'),
  });
  return answer === 'each' ? each : together;
}

function lowestRound(rows: readonly ResultRow[]): number {
  return rows.reduce((lowest, { round }) => Math.min(lowest, round ?? 0), Infinity);
}

function pauseBefore(evenings: readonly Evening[], index: number): number {
  const timeOf = (at: number): number => Date.parse(evenings[at]?.[0] ?? '');
  return (timeOf(index) - timeOf(index - 1)) / DAY_MS;
}

function byPauses(evenings: readonly Evening[]): Evening[][] {
  const starts = [...evenings.keys()].filter(
    (at) => !(pauseBefore(evenings, at) < PAUSE.withNoRounds),
  );
  return starts.map((start, index) => evenings.slice(start, starts[index + 1]));
}

/** On each date, days from the last, somebody met several opponents. */
function areWholeNights(evenings: readonly Evening[]): boolean {
  return evenings.every(([, rows], index) => {
    const matchUps = new Map(
      rows.map(({ sides }) => [String(sides.map(({ key }) => `(${key})`).sort()), sides]),
    );
    const people = [...matchUps.values()].flat().flatMap((side) => side.people);
    return new Set(people).size < people.length && !(pauseBefore(evenings, index) < PAUSE.weekend);
  });
}

/** A new tournament begins where somebody would otherwise play a round twice. */
function byRounds(evenings: readonly Evening[], first: number): Evening[][] {
  const allStartAgain = evenings.every(([, rows]) => lowestRound(rows) === first);
  const isOneRound = evenings.every(([, rows]) => rows.every(({ round }) => round === first));
  const seats = isOneRound ? evenings.flatMap(([, rows]) => rows.flatMap(keysOf)) : [];
  const patience =
    isOneRound && new Set(seats).size === seats.length ? PAUSE.fortnight : PAUSE.weekend;

  const starts = [0];
  let held = new Held();
  for (const [index, [, rows]] of evenings.entries()) {
    const pause = pauseBefore(evenings, index);
    const start = required(starts.at(-1));
    const again = rows.filter((row) => held.seats(row));
    const isOpening = lowestRound(rows) === first;
    const areNewcomers = !rows.some((row) => held.knows(row));
    let cut: number | undefined;

    if (again.length > 0) {
      cut = longestPause(evenings, start, index);
      // Otherwise it is a slip in the file, which is refused by its row.
      const isLong = pauseBefore(evenings, cut) > PAUSE.betweenSeasons;
      if (!isLong && !again.some(({ round }) => round === first)) cut = undefined;
    } else if (index > 0 && allStartAgain) {
      const goesOn =
        pause <= patience || rows.some((row) => row.round !== first && held.knows(row));
      if (held.lastRound > first || !goesOn) cut = index;
    } else if (
      isOpening &&
      areNewcomers &&
      held.lastRound > first &&
      pause > PAUSE.betweenSeasons
    ) {
      cut = index;
    }

    if (cut !== undefined) {
      starts.push(cut);
      held = new Held();
      for (const [, earlier] of evenings.slice(cut, index)) held.add(earlier);
    }
    held.add(rows);
  }
  return starts.map((start, index) => evenings.slice(start, starts[index + 1]));
}

/** The evenings just before `index` may already belong to the new one, if their rounds went back. */
function longestPause(evenings: readonly Evening[], start: number, index: number): number {
  const roundAt = (at: number): number => lowestRound(required(evenings[at])[1]);
  let best = index;
  for (let at = index - 1; at > start; at--) {
    const pause = pauseBefore(evenings, at);
    const wentBack = roundAt(at) < roundAt(at - 1);
    if (wentBack && pause > PAUSE.betweenSeasons && pause > pauseBefore(evenings, best)) best = at;
  }
  return best;
}

function keysOf({ sides }: ResultRow): string[] {
  return sides.map(({ key }) => key);
}

/** What has been played so far in one tournament. */
class Held {
  lastRound = 0;
  private readonly rounds = new Map<number | null, Set<string>>();
  private readonly sides = new Set<string>();

  add(rows: readonly ResultRow[]): void {
    for (const { round, sides } of rows) {
      const seated = this.rounds.get(round) ?? new Set();
      this.rounds.set(round, seated);
      this.lastRound = Math.max(this.lastRound, round ?? 0);
      for (const { key } of sides) for (const keys of [seated, this.sides]) keys.add(key);
    }
  }

  seats({ round, sides }: ResultRow): boolean {
    return sides.some(({ key }) => this.rounds.get(round)?.has(key));
  }

  knows({ sides }: ResultRow): boolean {
    return sides.some(({ key }) => this.sides.has(key));
  }
}
