export interface Calendar {
  /** `YYYY-MM-DD`, like every date. */
  readonly firstDate: string;
  readonly daysBetween: number;
  /** Stretches with no play, both ends included. A round that falls in one waits for its next turn. */
  readonly breaks?: readonly { readonly from: string; readonly to: string }[];
}

const DAY_MS = 24 * 60 * 60 * 1000;

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** The date of each of a league's rounds. */
export function fixtureDates(rounds: number, calendar: Calendar): string[] {
  const { firstDate, daysBetween, breaks = [] } = calendar;
  if (daysBetween < 1) throw new Error('Rounds must be at least a day apart');
  const dates: string[] = [];
  for (let time = Date.parse(firstDate); dates.length < rounds; time += daysBetween * DAY_MS) {
    const date = new Date(time).toISOString().slice(0, 10);
    if (!breaks.some(({ from, to }) => from <= date && date <= to)) dates.push(date);
  }
  return dates;
}
