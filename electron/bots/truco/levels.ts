import type { TrucoMove, TrucoView } from '#engine/games/truco/types';
import type { Random } from '#engine/random';
import type { BotLevel } from '#engine/vocabulary';
import { Dice } from '../dice';
import { betCalled, openBet } from './bets';
import { asDuel, hasUsualFalta } from './duel';
import type { Facts } from './facts';
import type { Policy } from './model/choices';
import { candidates, isSameMove, type Candidate } from './player';
import { sensibleMoves } from './sensible';
import { playByStrategy, unpackStrategy, type Strategy } from './strategy';
import { BEGINNER_STYLE, CLUB_STYLE, playInStyle } from './styles';
import { TUNED_HABITS, type Habits } from './table/habits';
import { tableCandidates } from './table/players';
import trained from './trained-strategy.json';

let master: Policy | undefined;

export function masterStrategy(): Strategy {
  return unpackStrategy(trained.packed);
}

/** For two players. */
export function policyOf(level: BotLevel): Policy {
  if (level === 'master') return (master ??= playByStrategy(masterStrategy()));
  return playInStyle(level === 'club' ? CLUB_STYLE : BEGINNER_STYLE);
}

/** Salted, so that one seed for a whole game does not bluff at every turn or at none. */
export function diceFor(view: TrucoView, seed: number): Random {
  return new Dice(seed, view.history.length, ...view.dealt, ...view.totals);
}

/** The moves that a level makes here, and how often. */
export function movesOf(
  facts: Facts,
  level: BotLevel,
  random: Random,
  habits: Habits = TUNED_HABITS,
): Candidate[] {
  const sensible = sensibleMoves(facts);
  if (sensible.length === 1) return [{ move: sensible[0]!, probability: 1 }];
  return (
    duelCandidates(facts, sensible, level) ??
    tableCandidates(facts, sensible, level, random, habits)
  );
}

function duelCandidates(
  facts: Facts,
  sensible: readonly TrucoMove[],
  level: BotLevel,
): Candidate[] | null {
  const duel = asDuel(facts.view);
  if (!duel) return null;
  const kept = candidates(duel, policyOf(level)).flatMap(({ move: wish, probability }) => {
    const move = probability > 0 && inPlaceOf(facts, wish, sensible);
    return move ? { move, probability } : [];
  });
  const total = kept.reduce((sum, { probability }) => sum + probability, 0);
  if (total === 0) return null;
  return kept.map(({ move, probability }) => ({ move, probability: probability / total }));
}

/** The move itself if it is sensible, or else the one that carries on the same bet. */
function inPlaceOf(
  facts: Facts,
  wish: TrucoMove,
  sensible: readonly TrucoMove[],
): TrucoMove | undefined {
  const { view } = facts;
  const isMisjudged = wish.kind === 'falta-envido' && !hasUsualFalta(view);
  if (!isMisjudged && sensible.some((move) => isSameMove(move, wish))) return wish;
  const bet = wish.kind === 'quiero' ? openBet(view) : betCalled(wish);
  if (bet === null || (bet === 'truco' && facts.hasLostTricks())) return undefined;
  const call = sensible.find((move) => betCalled(move) === bet);
  return call ?? sensible.find(({ kind }) => kind === 'quiero' && bet === openBet(view));
}
