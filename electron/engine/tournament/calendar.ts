import { addDays } from '../dates';

export interface Calendar {
  /** `YYYY-MM-DD`, like every date. */
  readonly firstDate: string;
  readonly daysBetween: number;
  /** Stretches with no play, both ends included. A round that falls in one waits for its next turn. */
  readonly breaks?: readonly { readonly from: string; readonly to: string }[];
}

/** The date of each of a league's rounds. */
export function fixtureDates(rounds: number, calendar: Calendar): string[] {
  const { firstDate, daysBetween, breaks = [] } = calendar;
  if (daysBetween < 1) throw new Error('Rounds must be at least a day apart');
  const dates: string[] = [];
  for (let date = firstDate; dates.length < rounds; date = addDays(date, daysBetween)) {
    if (!breaks.some(({ from, to }) => from <= date && date <= to)) dates.push(date);
  }
  return dates;
}
