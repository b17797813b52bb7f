// What stands beside a seat at the table: its words, its count, its signs.
import type { Card } from '../../cards/card';
import type { Seat } from '../../game/seats';
import { envidoCount } from './scoring';
import { sideOf } from './sides';
import { bothState } from './stating';
import type { Hand, Statement, TrucoView } from './types';
import { TRUCO_CALLS, type Saying, type Sign } from './vocabulary';

/** `turn` is a statement's place among those that were made together, from 0. */
export type Said =
  | { readonly kind: 'said'; readonly saying: Saying }
  | { readonly kind: 'counted'; readonly count: number; readonly turn: number }
  | { readonly kind: 'passed' | 'son-buenas'; readonly turn: number }
  | { readonly kind: 'signed'; readonly signs: readonly Sign[] }
  | { readonly kind: 'shown'; readonly cards: readonly Card[]; readonly count: number }
  | { readonly kind: 'scored'; readonly points: number };

export function announcementsOf(view: TrucoView, seat: Seat): Said[] {
  return [wordOf, statementOf, proofOf, scoreOf, signsOf].flatMap((part) => part(view, seat) ?? []);
}

/** The latest since a card was played. */
function wordOf({ history, stake, envido, flor }: TrucoView, seat: Seat): Said | null {
  const moves = history.slice(history.findLastIndex(({ move }) => move.kind === 'play') + 1);
  const words = moves.flatMap(({ seat: speaker, move }) =>
    speaker === seat && move.kind !== 'play' && move.kind !== 'sign' ? move.kind : [],
  );
  // Once one flor is sung, every other holder has shown theirs.
  const sung = moves.findLastIndex(({ move }) => move.kind === 'flor');
  const isSilent = sung >= 0 && !moves.slice(sung).some((each) => each.seat === seat);
  if (isSilent && flor?.holders.includes(seat)) words.push('flor');

  // A truco that waited for the envido or the flor is still to be answered.
  const isWaiting =
    stake.open && stake.lastCaller === seat && envido?.outcome !== null && flor?.outcome !== null;
  const saying = isWaiting ? TRUCO_CALLS[stake.worth - 1] : words.at(-1);
  return saying ? { kind: 'said', saying } : null;
}

/** Heard until the first trick is over, or the cards are shown in its place. */
function statementOf(view: TrucoView, seat: Seat): Said | null {
  const said = statementsOf(view);
  const turn = said.findIndex((each) => each.seat === seat);
  const count = said[turn]?.count;
  if (count === undefined || view.tricks.length > 0 || proofOf(view, seat)) return null;
  if (count !== null) return { kind: 'counted', count, turn };
  return { kind: turn === said.length - 1 ? 'son-buenas' : 'passed', turn };
}

function statementsOf({ envido, flor }: Hand): readonly Statement[] {
  return (flor ?? envido)?.outcome?.said ?? [];
}

function proofOf({ rules, shown }: TrucoView, seat: Seat): Said | null {
  const cards = shown.find((each) => each.seat === seat)?.cards;
  return cards && !bothState(rules) ? { kind: 'shown', cards, count: envidoCount(cards) } : null;
}

/** What the seat won in its hand of a pica-pica, while the others play theirs. */
function scoreOf({ picaPica, toAct }: TrucoView, seat: Seat): Said | null {
  const hand = picaPica?.earlier.find(({ seats }) => seats.includes(seat));
  if (!hand || toAct === null) return null;
  const points = [hand.envido?.outcome, hand.flor?.outcome, hand.outcome].reduce(
    (sum, won) => sum + (won?.winner === sideOf(seat) ? won.points : 0),
    0,
  );
  return points > 0 ? { kind: 'scored', points } : null;
}

function signsOf({ history }: TrucoView, seat: Seat): Said | null {
  const signs = history.flatMap(({ seat: signer, move }) =>
    signer === seat && move.kind === 'sign' ? move.sign : [],
  );
  return signs.length > 0 ? { kind: 'signed', signs } : null;
}
