import { SUITS, cardOf, faceOf, type Card } from '../../cards/card';
import { nextSeat, type Seat } from '../../game/seats';
import { creditScore, creditTo } from '../../game/totals';
import { refuse } from '../../refusal';
import type { Scoring } from '../../vocabulary';
import { sidesIn } from './rules';
import { declarationThirds, tresetteWinner } from './scoring';
import { handOf, type TresetteState } from './state';
import type { Declared, TresetteMove } from './types';
import { DECLARATIONS, DECLARED_FACES, type Declaration } from './vocabulary';

export const SILENT: TresetteMove = { kind: 'silent' };

const CARDS_OF = new Map<Declaration, readonly Card[]>([
  ...DECLARED_FACES.map((face) => [face, SUITS.map((suit) => cardOf(suit, face))] as const),
  ...SUITS.map((suit) => [suit, DECLARED_FACES.map((face) => cardOf(suit, face))] as const),
]);

/** What the seat to act holds, whether it has declared it or not. */
function heldDeclarations(state: TresetteState): Declared[] {
  return declarationsIn(handOf(state, state.turn), state.turn, state.opening.rules.scoring);
}

export function declarationsIn(hand: readonly Card[], seat: Seat, scoring: Scoring): Declared[] {
  const top = hand.filter((card) => faceOf(card) <= 3);
  const held: Declared[] = [];
  if (top.length < 3) return held;

  for (const declaration of DECLARATIONS) {
    const isSet = typeof declaration === 'number';
    if (!isSet && scoring !== 'classic') continue;
    const cards = CARDS_OF.get(declaration)?.filter((card) => top.includes(card)) ?? [];
    if (cards.length < 3) continue;
    const kind = !isSet ? 'napoletana' : cards.length === 4 ? 'four' : 'three';
    held.push({ seat, declaration, kind, cards });
  }
  return held;
}

function isMade(state: TresetteState, { seat, declaration }: Declared): boolean {
  return state.opening.declarations.some(
    (made) => made.seat === seat && made.declaration === declaration,
  );
}

/** Under `first-turn`, the seat on turn may declare until it has played to the first trick. */
export function isFirstTurn({ opening: { rules }, tricks }: TresetteState): boolean {
  return rules.declarations && rules.declareAt === 'first-turn' && tricks.length === 0;
}

export function declaringMoves(state: TresetteState): TresetteMove[] {
  return heldDeclarations(state)
    .filter((held) => !isMade(state, held))
    .map(({ declaration }): TresetteMove => ({ kind: 'declare', declaration }));
}

/** The turn stays with the seat, so the others cannot tell whether it holds more. */
export function declare(state: TresetteState, declaration: Declaration): TresetteState {
  const { rules, declarations } = state.opening;
  const declared = heldDeclarations(state).find((held) => held.declaration === declaration);
  if (!declared) {
    const isAllowed = typeof declaration === 'number' || rules.scoring === 'classic';
    refuse(isAllowed ? 'move.declaration-not-held' : 'move.no-napoletana');
  }
  if (isMade(state, declared)) refuse('move.declared-already');

  const sides = sidesIn(rules);
  const credit = creditTo(state.turn % sides, declarationThirds(declared.kind), sides);
  const score = creditScore(state.score, credit, (total) => tresetteWinner(total, rules));
  return {
    ...state,
    opening: { ...state.opening, declarations: [...declarations, declared] },
    score,
    phase: score.winner === null ? state.phase : 'over',
  };
}

export function keepSilent(state: TresetteState): TresetteState {
  const isLast = state.turn === state.opening.deal.dealer;
  return {
    ...state,
    phase: isLast ? 'playing' : 'declaring',
    turn: nextSeat(state.turn, state.hands.length),
  };
}
