import tuned from './tuned-habits.json';

/** How the master bets where the trained strategy does not reach. `npm run tune:truco` sets them. */
export interface Habits {
  /** How often it makes a call that it expects to lose, where it sees a use in one. */
  readonly bluffs: number;
  /** The least chance with which it makes a call for a large stake. */
  readonly backsLargeStake: number;
  /** In points, what a call gives up: it tells of the hand, and later more would be known. */
  readonly hasteFirstTrick: number;
  readonly hasteSecondTrick: number;
  readonly hasteRaise: number;
  readonly hasteCount: number;
  /** How much more confidence than the odds ask for the opponents want, since a caller is seldom weak. */
  readonly respectTruco: number;
  readonly respectCount: number;
  readonly respectLarge: number;
}

export const TUNED_HABITS: Habits = tuned.habits;
