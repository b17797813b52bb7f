// The three levels at a table of any size. They differ in how far they see.

import type { Card } from '#engine/cards/card';
import type { TrucoMove } from '#engine/games/truco/types';
import { rankOf } from '#engine/games/truco/vocabulary';
import type { Random } from '#engine/random';
import type { BotLevel } from '#engine/vocabulary';
import {
  LARGE_STAKE,
  POOR_CHANCE,
  betCalled,
  isDecline,
  openBet,
  termsOf,
  type Bet,
} from '../bets';
import type { Facts } from '../facts';
import type { Candidate } from '../player';
import type { Habits } from './habits';
import { Prospects } from './prospects';
import type { Sight } from './suspects';

interface Level {
  readonly sight: Sight;
  readonly worlds: number;
  readonly plansCards: boolean;
  /** How often it makes a call that it expects to lose, where it sees a use in one. */
  bluffs(habits: Habits): number;
  /** Which of these answers to give. None of them is a raise. */
  answer(prospects: Prospects, bet: Bet, answers: readonly TrucoMove[]): TrucoMove;
  /** Which of these calls is worth making, rather than the `usual` card or answer. */
  call(
    prospects: Prospects,
    bet: Bet,
    calls: readonly TrucoMove[],
    usual?: TrucoMove,
  ): TrucoMove | undefined;
}

/** A higher card must add this much to the chance of the tricks, and more to top a partner's. */
const CAUSE = { toSpend: 0.01, toOvertake: 0.04 };

/** Bets by its chance of winning alone, whatever the score and whatever the opponents may do. */
function byThresholds(call: number, accept: number, raise: number): Pick<Level, 'answer' | 'call'> {
  return {
    answer(prospects, bet, answers) {
      const { lost } = termsOf(prospects.facts.view, answers[0]!);
      const usual = bet === 'truco' ? accept : (accept + call) / 2;
      const accepts = prospects.chance(bet) >= (lost >= LARGE_STAKE ? raise : usual);
      return answers.find((move) => isDecline(move) !== accepts) ?? answers[0]!;
    },
    call(prospects, bet, [lowest]) {
      const { view } = prospects.facts;
      const chance = prospects.chance(bet);
      if (bet === 'flor' && view.flor?.chain.length === 1)
        return chance >= accept ? lowest : undefined;
      if (bet === openBet(view) || (bet === 'truco' && view.stake.worth > 1))
        return chance >= raise ? lowest : undefined;
      const mayBluff = chance < POOR_CHANCE && (bet === 'envido' || view.tricks.length > 0);
      return chance >= call || mayBluff ? lowest : undefined;
    },
  };
}

const BY_VALUE: Pick<Level, 'answer' | 'call'> = {
  answer: (prospects, _, answers) => bestOf(prospects, answers),
  call(prospects, bet, calls, usual) {
    const { view } = prospects.facts;
    // A guess at the answer is too rough to stake the game on, without the cards to back it.
    const backed = calls.filter(
      (call) =>
        termsOf(view, call).lost < LARGE_STAKE ||
        prospects.chance(bet) >= prospects.habits.backsLargeStake,
    );
    const best = bestOf(
      prospects,
      backed.length > 0 && bet !== 'flor' ? backed : calls.slice(0, 1),
    );
    return !usual || prospects.value(best) > prospects.value(usual) ? best : undefined;
  },
};

const LEVELS: Record<BotLevel, Level> = {
  beginner: {
    sight: 'cards',
    worlds: 100,
    plansCards: false,
    bluffs: () => 0,
    ...byThresholds(0.75, 0.5, 0.95),
  },
  club: {
    sight: 'counts',
    worlds: 100,
    plansCards: true,
    bluffs: () => 0.15,
    ...byThresholds(0.68, 0.45, 0.9),
  },
  master: {
    sight: 'conduct',
    worlds: 130,
    plansCards: true,
    bluffs: ({ bluffs }) => bluffs,
    ...BY_VALUE,
  },
};

/** The moves that a level makes among the `sensible` ones, and how often. */
export function tableCandidates(
  facts: Facts,
  sensible: readonly TrucoMove[],
  levelName: BotLevel,
  random: Random,
  habits: Habits,
): Candidate[] {
  const level = LEVELS[levelName];
  const { view } = facts;
  const open = openBet(view);
  let drawn: Prospects | undefined;
  const prospects = (): Prospects =>
    (drawn ??= new Prospects(facts, level.sight, level.worlds, random, habits));

  const quiet = sensible.filter((move) => betCalled(move) === null);
  let usual = quiet[0];
  if (quiet.length > 1) {
    if (open) usual = level.answer(prospects(), open, quiet);
    else {
      const cards = quiet.flatMap((move) => (move.kind === 'play' ? move.card : []));
      const card = level.plansCards ? plannedCard(prospects(), cards) : plainCard(facts, cards);
      usual = { kind: 'play', card };
    }
  }

  const found: Candidate[] = [];
  let left = 1;
  const bets = (['flor', 'envido', 'truco'] as const).filter((bet) =>
    sensible.some((move) => betCalled(move) === bet),
  );
  for (const bet of bets) {
    const calls = sensible.filter((move) => betCalled(move) === bet);
    const isForced = !usual && bet === bets.at(-1);
    if (!isForced && !open && isLeftToPartner(facts)) continue;
    const wish = level.call(prospects(), bet, calls, usual);
    if (isForced) return [...found, { move: wish ?? calls[0]!, probability: left }];
    if (!wish) continue;
    const share =
      prospects().chance(bet) < (bet === 'flor' ? POOR_CHANCE : 0.5) ? level.bluffs(habits) : 1;
    found.push({ move: wish, probability: left * share });
    left *= 1 - share;
  }
  return [...found, { move: usual!, probability: left }];
}

/** A side's last player opens its envido, and an earlier truco would take that chance away. */
function isLeftToPartner({ view, hasPartnerToPlay }: Facts): boolean {
  return hasPartnerToPlay && view.legalMoves.some((move) => betCalled(move) === 'envido');
}

function bestOf(prospects: Prospects, moves: readonly TrucoMove[]): TrucoMove {
  const values = moves.map((move) => prospects.value(move));
  return moves[values.indexOf(Math.max(...values))]!;
}

/** Leads its highest card, leaves a partner's trick alone, and takes any other as cheaply as it can. */
function plainCard({ view, ours, theirs }: Facts, highToLow: readonly Card[]): Card {
  if (view.trick.length === 0) return highToLow[0]!;
  const winner = highToLow.findLast((card) => rankOf(card) > theirs);
  const tie = highToLow.find((card) => rankOf(card) === theirs && view.tricks.length > 0);
  return ours > theirs ? highToLow.at(-1)! : (winner ?? tie ?? highToLow.at(-1)!);
}

function plannedCard(prospects: Prospects, highToLow: readonly Card[]): Card {
  const { ours, theirs } = prospects.facts;
  const cause = ours > theirs ? CAUSE.toOvertake : CAUSE.toSpend;
  return highToLow.reduceRight((lower, higher) =>
    prospects.chance(higher) > prospects.chance(lower) + cause ? higher : lower,
  );
}
