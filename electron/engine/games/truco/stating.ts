// Who states a count and who passes, in an envido or between flores.
import type { Seat } from '../../game/seats';
import { required } from '../../refusal';
import { areOpponents, goingRound, SIDES } from './sides';
import type { Statement } from './types';
import type { TrucoRules } from './vocabulary';

export interface Stated {
  /** The last to state a count, whose side wins. */
  readonly best: Seat;
  readonly said: readonly Statement[];
}

/** In the plain game for two, the loser of an envido states a count too. */
export function bothState({ players, sonBuenas }: TrucoRules): boolean {
  return players === SIDES && !sonBuenas;
}

/** `seats` are in order from the mano, and the earlier of two equal counts is the better. */
export function stateCounts(seats: readonly Seat[], countOf: (seat: Seat) => number): Stated {
  let best = required(seats[0]);
  const said: Statement[] = [{ seat: best, count: countOf(best) }];
  const nextToSpeak = (): Seat | undefined =>
    goingRound(seats, best).find(
      (seat) => areOpponents(seat, best) && !said.some((each) => each.seat === seat),
    );

  for (let seat = nextToSpeak(); seat !== undefined; seat = nextToSpeak()) {
    const margin = countOf(seat) - countOf(best) || seats.indexOf(best) - seats.indexOf(seat);
    said.push({ seat, count: margin > 0 ? countOf(seat) : null });
    if (margin > 0) best = seat;
  }
  return { best, said };
}
