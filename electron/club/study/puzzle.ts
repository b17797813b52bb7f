// A position with one clearly best move, and the verdict on an answer to it.
import { hash } from 'node:crypto';
import type { Hint, Mistake, WeighedMove, Weighing } from '#bots/bot';
import type { Bots } from '#bots/jobs';
import { SUITS, suitOf, type Card, type Suit } from '#engine/cards/card';
import type { RecordedDeal } from '#engine/game/card-play';
import type { SceneTrick } from '#engine/game/scene';
import type { Seat } from '#engine/game/seats';
import {
  playOf,
  sceneOf,
  type GameState,
  type Move,
  type Offer,
  type PlayedRules,
  type Scene,
  type View,
} from '#engine/games/played';
import { allSeats, measureOf } from '#engine/games/rules';
import { HAND_ORDER } from '#engine/games/tresette/vocabulary';
import { refuse } from '#engine/refusal';
import { termsOnPaper, type TermsOnPaper } from '#engine/sheet/terms';
import { isAuctionMove } from '#engine/table/vocabulary';
import type { Measure } from '#engine/vocabulary';
import { withoutSignal } from '../advice/trial';
import type { Sitter } from '../play/table';

export interface Puzzle {
  /** Names the position, wherever its deal is kept. */
  readonly key: string;
  readonly state: GameState;
  readonly view: View;
  readonly sitters: readonly Sitter[];
  /** What the player did here in their own game. */
  readonly made?: Move;
  /** In how many ways of the unseen cards the solver proved it. Null where the master judges. */
  readonly ways: number | null;
  weigh(bots: Bots): Promise<Weighing>;
}

/** It is made from the seat's view, so it holds no hidden card; nor does it hold the answer. */
export interface PuzzleView {
  readonly rules: PlayedRules;
  readonly measure: Measure;
  readonly onPaper: TermsOnPaper;
  readonly seat: Seat;
  readonly sitters: readonly Sitter[];
  readonly scene: Scene;
  /** What an attentive player would remember. */
  readonly tricks: readonly SceneTrick[];
  /** Drawn by the opponent in plain sight, and not yet played. */
  readonly drawn: readonly Card[];
  /** In other hands, or undealt. */
  readonly stillOut: readonly Card[];
  /** The suits that other seats have failed to follow, in a game with nothing to draw. */
  readonly voids: readonly { readonly seat: Seat; readonly suits: readonly Suit[] }[];
}

export interface Solution {
  readonly isRight: boolean;
  readonly given: Move;
  readonly made: Move | null;
  readonly best: Hint & { readonly text: string };
  /** What was wrong with the answer. */
  readonly mistake: Mistake | null;
  /** Its costs are game points, and not in the unit of the cards. */
  readonly isAuction: boolean;
  /** The cheapest first. */
  readonly costs: readonly WeighedMove[];
  readonly ways: Puzzle['ways'];
}

const KEY_LENGTH = 12;

export function puzzleKey({ hands, moves }: RecordedDeal, movesMade: number): string {
  const position = [...hands.flat(), ...moves.slice(0, movesMade)].join();
  return hash('sha256', position, 'base64url').slice(0, KEY_LENGTH);
}

const BESIDE_THE_POINT: readonly Move['kind'][] = ['declare', 'silent', 'claim'];

function isAnswer({ move }: Offer): boolean {
  return !BESIDE_THE_POINT.includes(move.kind) && !('signal' in move && move.signal);
}

export function puzzleView({ view, sitters }: Puzzle): PuzzleView {
  const { rules, seat, hand, tricks, trick } = view;
  const scene = sceneOf(view);
  const played = [...tricks.flatMap(({ plays }) => plays), ...trick].map(({ card }) => card);
  const { leftOut = [] } = playOf(rules).dealShape(rules);
  const seen = new Set([...hand, ...played, ...leftOut, scene.aside]);
  const draws = 'draws' in view ? view.draws : [];
  const wasDrawn = (card: Card): boolean => draws.some((draw) => draw.card === card);
  const stillOut = HAND_ORDER.filter((card) => !seen.has(card));
  return {
    rules,
    measure: measureOf(rules),
    onPaper: termsOnPaper(rules, { kind: 'one-game' }),
    seat,
    sitters,
    scene: { ...scene, offers: scene.offers.filter(isAnswer), signs: [] },
    tricks,
    stillOut,
    drawn: scene.stockSize > 0 ? stillOut.filter(wasDrawn) : [],
    voids: draws.length > 0 ? [] : voidsIn(view),
  };
}

function voidsIn({ rules, seat: own, tricks, trick }: View): PuzzleView['voids'] {
  const failures = [...tricks.map(({ plays }) => plays), trick].flatMap(([lead, ...others]) => {
    const suit = lead && suitOf(lead.card);
    return others.filter(({ card }) => suitOf(card) !== suit).map(({ seat }) => ({ seat, suit }));
  });
  return allSeats(rules).flatMap((seat) => {
    const suits = SUITS.filter((suit) =>
      failures.some((failure) => failure.seat === seat && failure.suit === suit),
    );
    return seat !== own && suits.length > 0 ? { seat, suits } : [];
  });
}

/** An illegal move is refused as it would be at the table, and is no answer. */
function answerIn(puzzle: Puzzle, text: string): Move {
  const { view, state } = puzzle;
  const game = playOf(view.rules);
  const move = game.parseMove(text) ?? refuse('move.unknown');
  game.apply(state, move, view.seat);
  const isOffered = puzzleView(puzzle).scene.offers.some((offer) => offer.text === text);
  return isOffered ? move : refuse('move.unknown');
}

export async function solve(bots: Bots, puzzle: Puzzle, answer: string): Promise<Solution> {
  const { rules } = puzzle.view;
  const given = answerIn(puzzle, answer);
  const { best, moves } = await puzzle.weigh(bots);
  const textOf = (move: Move): string => withoutSignal(rules, move);
  const text = textOf(best.move);
  const weighed = moves.find(({ move }) => textOf(move) === textOf(given));
  return {
    isRight: weighed?.mistake === null,
    given,
    made: puzzle.made ?? null,
    best: { ...best, text },
    mistake: weighed?.mistake ?? null,
    isAuction: isAuctionMove(given),
    costs: moves.toSorted((a, b) => a.cost - b.cost),
    ways: puzzle.ways,
  };
}
