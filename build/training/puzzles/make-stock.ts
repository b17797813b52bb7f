// Usage: npm run make:puzzles. Writes the stock of puzzles from a fixed seed.
import fs from 'node:fs';
import { tresetteBot } from '#bots/tresette/bot';
import { greedyCard } from '#bots/tresette/core/greedy';
import { toCard } from '#bots/tresette/core/masks';
import type { SeatView } from '#bots/tresette/core/view';
import { knowledgeOf } from '#bots/tresette/inference/knowledge';
import { formatCard, type Card } from '#engine/cards/card';
import { playOf } from '#engine/games/played';
import { seatCount } from '#engine/games/rules';
import { tresetteRules } from '#engine/games/tresette/rules';
import type { Variant } from '#engine/games/tresette/vocabulary';
import { seededRandom } from '#engine/random';
import { shuffleDeal } from '#engine/table/deal';
import { recordDeal } from '#engine/table/record';
import { afterSilence } from '#engine/table/replay';
import { proofFor } from './proof';

const FILE = 'electron/club/study/stock.json';
const SEED = 2027;
const PUZZLES_A_GRADE = 20;
/** With two cards, a guess is right half the time. */
const FEWEST_CHOICES = 3;

interface Grade {
  readonly variant: Variant;
  /** In the seat's hand. */
  readonly cards: number;
  /** Whether Greedy's rules of thumb may find the answer. */
  readonly mayBeObvious?: true;
}

/** The easiest first. */
const GRADES: readonly Grade[] = [
  { variant: 'partnership', cards: 3, mayBeObvious: true },
  { variant: 'partnership', cards: 3 },
  { variant: 'two-player', cards: 4 },
  { variant: 'partnership', cards: 4 },
  { variant: 'two-player', cards: 5 },
  { variant: 'two-player', cards: 6 },
];

const written = (card: Card): string => formatCard(card, 'tresette');

/** Greedy plays a deal, until a seat has a puzzle of this grade before it. */
function puzzleIn({ variant, cards, mayBeObvious }: Grade, ...salts: number[]): object | null {
  const rules = tresetteRules({ variant, declarations: false });
  const game = playOf(rules);
  const random = seededRandom(SEED, ...salts);
  const deal = shuffleDeal(rules, random.below(seatCount(rules)), random);
  const moves: string[] = [];

  for (let state = afterSilence(game, game.begin(rules, deal)); ;) {
    const view = game.view(state, game.seatToAct(state)!) as SeatView;
    if (view.hand.length < cards) return null;
    const { position } = knowledgeOf(view);
    const obvious = toCard(greedyCard(position));
    const isDue = view.hand.length === cards && position.legalCards().length >= FEWEST_CHOICES;
    const proof = isDue && proofFor(view);
    if (proof && (mayBeObvious || proof.best !== obvious) && masterPlays(view, proof.best)) {
      const { dealer, hands, stock = [] } = recordDeal(rules, deal, moves);
      const costs = [...proof.costs].map(([card, cost]) => [written(card), +cost.toFixed(2)]);
      return {
        variant,
        dealer,
        hands: hands.map((hand) => hand.join(' ')),
        stock: stock.join(' '),
        plays: moves.join(','),
        ways: proof.ways,
        costs: Object.fromEntries(costs),
      };
    }
    moves.push(`${view.seat} ${written(obvious)}`);
    state = game.apply(state, { kind: 'play', card: obvious });
  }
}

/** The solver plays on with every hand in sight. The master does not, and must agree. */
function masterPlays(view: SeatView, card: Card): boolean {
  const move = tresetteBot.choose({ view, level: 'master', seed: SEED });
  return move.kind === 'play' && move.card === card;
}

const stock = GRADES.flatMap((grade, index) => {
  const found: object[] = [];
  let deals = 0;
  while (found.length < PUZZLES_A_GRADE) {
    const puzzle = puzzleIn(grade, index, deals++);
    if (puzzle) found.push(puzzle);
  }
  console.log(`${grade.variant}, ${grade.cards} cards: ${found.length} in ${deals} deals`);
  return found;
});
fs.writeFileSync(FILE, `[\n${stock.map((puzzle) => JSON.stringify(puzzle)).join(',\n')}\n]\n`);
console.log(`${(process.cpuUsage().user / 1e6).toFixed(0)} s of CPU`);
