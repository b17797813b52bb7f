import { z } from 'zod';
import { formatCard, parseCard, type Card } from '../cards/card';
import type { Deal } from '../game/card-play';
import { nextSeat, type Seat } from '../game/seats';
import { openingScore, type GameResult } from '../game/totals';
import {
  notationOf,
  playOf,
  type AnyPlay,
  type GameState,
  type Move,
  type PlayedRules,
} from '../games/played';
import { seatCount, sideCount } from '../games/rules';
import { quoted, Refusal, refuse, type RefusalData } from '../refusal';
import type { MatchRecord } from './record';

/** A refusal, and where in a record it arose. Both count from 1; move 0 is the deal itself. */
export class RecordFault extends Refusal {
  constructor(
    data: RefusalData,
    readonly deal: number,
    readonly move: number,
  ) {
    super({ ...data, params: { ...data.params, deal, move } });
  }
}

export interface Step {
  readonly seat: Seat;
  readonly move: Move;
  /** After the move. */
  readonly state: GameState;
}

export interface ReplayedDeal {
  readonly deal: Deal;
  /** Before any move. */
  readonly opening: GameState;
  /** One to each written move. */
  readonly steps: readonly Step[];
  /** After the last of them. */
  readonly state: GameState;
}

export interface Replay {
  readonly deals: readonly ReplayedDeal[];
  /** Null for a record with no deal. */
  readonly state: GameState | null;
  readonly result: GameResult;
}

const dealSchema = z.object({
  dealer: z.int(),
  hands: z.array(z.array(z.string())),
  stock: z.array(z.string()).default([]),
  moves: z.array(z.unknown()).default([]),
});

/** Plays a record through, and throws a `RecordFault` at its first fault. */
export function replayRecord({ rules, start, deals: written }: MatchRecord<unknown>): Replay {
  const game = playOf(rules);
  const deals: ReplayedDeal[] = [];
  for (const [index, each] of written.entries()) {
    const previous = deals.at(-1);
    const { deal, moves } = located(index + 1, 0, () => readDeal(rules, each, previous));
    const opening = previous
      ? game.dealAgain(previous.state, deal)
      : game.begin(rules, deal, start);
    const steps: Step[] = [];
    for (const line of moves) {
      const before = steps.at(-1)?.state ?? opening;
      steps.push(located(index + 1, steps.length + 1, () => makeWrittenMove(game, before, line)));
    }
    deals.push({ deal, opening, steps, state: steps.at(-1)?.state ?? opening });
  }

  const state = deals.at(-1)?.state ?? null;
  if (state) return { deals, state, result: game.result(state) };
  const { total } = openingScore(sideCount(rules), start);
  return { deals, state, result: { deals: [], total, winner: null } };
}

/** The state once so many seats have kept silent, or else all that are still to declare. */
export function afterSilence(game: AnyPlay, state: GameState, seats = Infinity): GameState {
  const silence = seats > 0 && game.unwrittenMove(state);
  return silence ? afterSilence(game, game.apply(state, silence), seats - 1) : state;
}

/** Silence is not written: a written move tells how many seats kept it just before. */
export function silencesBefore(game: AnyPlay, state: GameState, next: Omit<Step, 'state'>): number {
  const silence = game.unwrittenMove(state);
  if (!silence || (next.move.kind === 'declare' && game.seatToAct(state) === next.seat)) return 0;
  return 1 + silencesBefore(game, game.apply(state, silence), next);
}

/** The state in which a written move was made: past the silences that came before it. */
export function stateBefore(
  game: AnyPlay,
  reached: GameState,
  next: Omit<Step, 'state'>,
): GameState {
  return afterSilence(game, reached, silencesBefore(game, reached, next));
}

function located<T>(deal: number, move: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? new RecordFault(error.data, deal, move) : error;
  }
}

function readDeal(
  rules: PlayedRules,
  written: unknown,
  previous: ReplayedDeal | undefined,
): { deal: Deal; moves: unknown[] } {
  const game = playOf(rules);
  const seats = seatCount(rules);
  if (previous) {
    if (game.result(previous.state).winner !== null) refuse('record.deal-after-end');
    if (game.seatToAct(previous.state) !== null) refuse('record.deal-after-unfinished');
  }
  const { dealer, hands, stock, moves } =
    dealSchema.safeParse(written).data ?? refuse('record.not-a-deal');

  if (dealer < 0 || dealer >= seats) refuse('record.no-such-seat', { seat: dealer });
  const due = previous ? nextSeat(previous.deal.dealer, seats) : dealer;
  if (dealer !== due) refuse('record.wrong-dealer', { seat: due });

  const { handSize, stockSize, leftOut = [] } = game.dealShape(rules);
  if (hands.length !== seats || hands.some((hand) => hand.length !== handSize)) {
    refuse('record.wrong-hands', { seats, cards: handSize });
  }
  if (stock.length !== stockSize) refuse('record.wrong-stock', { cards: stockSize });
  for (const text of leftOut.map((card) => formatCard(card, notationOf(rules)))) {
    if (!stock.includes(text)) refuse('record.not-left-out', { text });
  }

  const seen = new Set<Card>();
  const readCard = (text: string): Card => {
    const card =
      parseCard(text, notationOf(rules)) ?? refuse('record.not-a-card', { text: quoted(text) });
    if (seen.has(card)) refuse('record.card-twice', { text });
    seen.add(card);
    return card;
  };
  return {
    deal: { dealer, hands: hands.map((hand) => hand.map(readCard)), stock: stock.map(readCard) },
    moves,
  };
}

function makeWrittenMove(game: AnyPlay, before: GameState, line: unknown): Step {
  const text = typeof line === 'string' ? line : JSON.stringify(line);
  const [, digit, words = ''] = /^(\d) (.+)$/.exec(text) ?? [];
  const move = game.parseMove(words);
  if (!move || move.kind === 'silent') refuse('record.not-a-move', { text: quoted(text) });
  const seat = Number(digit);

  const state = stateBefore(game, before, { seat, move });
  const toAct = game.seatToAct(state);
  if (game.result(state).winner !== null) refuse('move.game-over');
  if (move.kind === 'declare' && state !== before && !game.unwrittenMove(state)) {
    refuse('record.declared-out-of-order');
  }
  // A declaration that comes too late is refused for that, whoever makes it.
  const mayMove = game.teams?.mayMove(state, seat, move) ?? toAct === seat;
  if (toAct !== null && !mayMove && move.kind !== 'declare') {
    refuse('record.out-of-turn', { seat: toAct });
  }
  return { seat, move, state: game.apply(state, move, seat) };
}
