// No bot makes a move when another is never worse and sometimes better, whatever the hidden cards.

import type { Card } from '#engine/cards/card';
import { SIDES } from '#engine/games/truco/sides';
import type { TrucoMove } from '#engine/games/truco/types';
import { rankOf } from '#engine/games/truco/vocabulary';
import { betCalled, isDecline, openBet, termsThatCount, type Bet, type Terms } from './bets';
import type { Facts } from './facts';
import { isAmong } from './model/choices';
import { outclassedAnswers } from './model/showdown';
import { suspectsFor } from './table/suspects';

/** The legal moves that are left, and never none. */
export function sensibleMoves(facts: Facts): readonly TrucoMove[] {
  const { view } = facts;
  let moves = view.legalMoves;
  const drop = (isFoolish: (move: TrucoMove) => boolean): void => {
    const left = moves.filter((move) => !isFoolish(move));
    if (left.length > 0) moves = left;
  };

  drop(({ kind }) => kind === 'mazo');
  if (moves.length === 1) return moves;
  const isSure = facts.isSureOfTricks();
  const bet = openBet(view);
  weighCalls(facts, moves, drop);
  if (bet) weighAnswers(facts, bet, isSure, moves, drop);
  else weighCards(facts, isSure, drop);
  weighSilence(facts, isSure, moves, drop);
  return moves;
}

/** Leaves out some moves, unless they are all that is left. */
type Drop = (isFoolish: (move: TrucoMove) => boolean) => void;

function isBetter(a: Terms, b: Terms): boolean {
  return a.won >= b.won && a.lost <= b.lost && (a.won > b.won || a.lost < b.lost);
}

function weighCalls(facts: Facts, moves: readonly TrucoMove[], drop: Drop): void {
  drop((move) => {
    const bet = betCalled(move);
    if (bet === null) return false;
    if (bet === 'truco') return facts.tricksWinGame() || facts.hasPlainlyLostTricks();
    const isOpening = bet !== openBet(facts.view);
    if (isOpening && facts.hasGameInHand()) return true;
    const terms = termsThatCount(facts, move);
    return moves.some((other) => {
      if (other === move || betCalled(other) !== bet) return false;
      const rival = termsThatCount(facts, other);
      return rival.declined >= terms.declined && isBetter(rival, terms);
    });
  });
}

function weighAnswers(
  facts: Facts,
  bet: Bet,
  isSureOfTricks: boolean,
  moves: readonly TrucoMove[],
  drop: Drop,
): void {
  const open = termsThatCount(facts, { kind: 'quiero' });
  const isSure = bet === 'truco' ? isSureOfTricks : bet === 'envido' && facts.isSureOfEnvido();
  const isRaise = (move: TrucoMove): boolean => betCalled(move) === bet;

  if (isSure || open.lost <= open.declined) drop(isDecline);
  else if (bet === 'truco' && facts.hasLostTricks()) drop(({ kind }) => kind === 'quiero');
  else if (bet !== 'truco' && facts.hasGameInHand()) {
    drop((move) => !isDecline(move));
  }

  // A flor that has only been sung cannot be accepted.
  if (!moves.some(({ kind }) => kind === 'quiero')) return;
  const raised = (move: TrucoMove): Terms => ({
    ...termsThatCount(facts, move),
    ...(isSure && { lost: open.lost }),
  });
  drop((move) => isRaise(move) && raised(move).won <= open.won && raised(move).lost >= open.lost);
  const hasFreeRaise = moves.some(
    (move) => isRaise(move) && raised(move).declined >= open.won && isBetter(raised(move), open),
  );
  if (hasFreeRaise) drop(({ kind }) => kind === 'quiero');
}

function weighCards(facts: Facts, isSure: boolean, drop: Drop): void {
  const { view, ours, theirs, unseen } = facts;
  const dropCards = (isFoolish: (card: Card) => boolean): void => {
    if (view.hand.every(isFoolish)) return;
    drop((move) => move.kind === 'play' && isFoolish(move.card));
  };
  /** Cards with the same effect leave the trick the same, whatever is played after them. */
  const effectOf = (card: Card): number => {
    const rank = rankOf(card);
    if (rank <= ours || rank < theirs) return -1;
    if (rank === theirs) return 0;
    const stopped = facts.hasOpponentToPlay
      ? unseen.reduce((sum, out) => sum + Math.sign(rank - out) - Math.sign(ours - out), 0)
      : 0;
    return ours > theirs && stopped === 0 ? -1 : 1 + stopped;
  };

  // Any card may be led, to mislead.
  if (view.trick.length > 0) {
    const effects = view.hand.map(effectOf);
    dropCards((card) => rankOf(card) > rankOf(view.hand[effects.lastIndexOf(effectOf(card))]!));
  }
  if (view.seats.length === SIDES && view.tricks.length === 0 && view.trick.length === 1) {
    const outclassed = outclassedCards(facts);
    dropCards((card) => outclassed.includes(card));
  }
  if (isSure) dropCards((card) => !facts.isSureOfTricks(card));
  else if (view.tricks.length > 0) dropCards((card) => facts.hasLostTricks(card));
}

/** For two, the answers to the first card that take the tricks only when another would too, and less often. */
function outclassedCards(facts: Facts): Card[] {
  const { seat, card: led } = facts.view.trick[0]!;
  const { holdings } = suspectsFor(facts, seat, [], 'counts', Infinity, null);
  const kept = holdings.flatMap(({ cards, ranks }) => ranks.toSpliced(cards.indexOf(led), 1));
  const lowToHigh = facts.view.hand.toReversed();
  const places = outclassedAnswers(rankOf(led), kept, lowToHigh.map(rankOf));
  return lowToHigh.filter((_, place) => isAmong(places, place));
}

/** A call that cannot cost anything is made before the chance of it is gone. */
function weighSilence(
  facts: Facts,
  isSure: boolean,
  moves: readonly TrucoMove[],
  drop: Drop,
): void {
  const { view, hasOpponentToPlay, hasPartnerToPlay } = facts;
  const mayCall = (bet: Bet): boolean =>
    openBet(view) !== bet && moves.some((move) => betCalled(move) === bet);

  if (mayCall('envido') && facts.isSureOfEnvido()) {
    const isLastChance = view.stake.open || !(hasOpponentToPlay || hasPartnerToPlay);
    if (isLastChance || facts.ourLack === 1) drop((move) => betCalled(move) !== 'envido');
  }
  if (!mayCall('truco') || view.tricks.length === 0) return;
  const hasNothingToLose = view.stake.worth >= facts.theirLack;
  const mayEndHand = (card: Card): boolean =>
    !hasOpponentToPlay || rankOf(card) === rankOf(view.hand[0]!);
  drop((move) => move.kind === 'play' && (hasNothingToLose || (isSure && mayEndHand(move.card))));
}
