// The puzzles that come with the app. `npm run make:puzzles` writes them.
import type { WeighedMove } from '#bots/bot';
import type { SeatView } from '#bots/tresette/core/view';
import { parseCards } from '#engine/cards/card';
import type { RecordedDeal } from '#engine/game/card-play';
import { playOf, playedRulesSchema } from '#engine/games/played';
import { allSeats } from '#engine/games/rules';
import { refuse, required } from '#engine/refusal';
import { replayRecord } from '#engine/table/replay';
import { UNNAMED, type Sitter } from '../play/table';
import { puzzleKey, type Puzzle } from './puzzle';
import STOCK from './stock.json';

const MASTER: Sitter = { ...UNNAMED, bot: 'master' };

type Written = (typeof STOCK)[number];

function dealOf({ dealer, hands, stock, plays }: Written): RecordedDeal {
  return {
    dealer,
    hands: hands.map((hand) => hand.split(' ')),
    stock: stock.split(' ').filter(Boolean),
    moves: plays.split(',').map((play) => play.replace(' ', ' play ')),
  };
}

/** In their order, the easiest first. */
export function stockKeys(): string[] {
  return STOCK.map((written) => puzzleKey(dealOf(written), Infinity));
}

/** `number` counts from 1. */
export function stockPuzzle(number: number): Puzzle {
  const written = STOCK[number - 1] ?? refuse('study.no-such-puzzle');
  const { variant, ways } = written;
  const rules = playedRulesSchema.parse({ game: 'tresette', variant, declarations: false });
  const game = playOf(rules);
  const deal = dealOf(written);
  const state = required(replayRecord({ rules, deals: [deal] }).state);
  const view = game.view(state, required(game.seatToAct(state)));

  const costs = Object.entries<number | undefined>(written.costs)
    .map(([text, cost = 0]) => ({ card: required(parseCards(text, 'tresette')[0]), cost }))
    .sort((a, b) => a.cost - b.cost);
  const best = required(costs[0]).card;

  return {
    key: puzzleKey(deal, Infinity),
    state,
    view,
    sitters: allSeats(rules).map((seat) => (seat === view.seat ? UNNAMED : MASTER)),
    ways,
    async weigh(bots) {
      const explained = await Promise.all(
        costs.map(({ card: made }) => bots.explainCard({ view: view as SeatView, best, made })),
      );
      const moves = costs.map(({ card, cost }, n): WeighedMove => ({
        move: { kind: 'play', card },
        cost,
        error: 0,
        mistake: card === best ? null : required(explained[n]).mistake,
      }));
      const { reason } = required(explained[1]);
      return { best: { move: { kind: 'play', card: best }, reason }, moves };
    },
  };
}
