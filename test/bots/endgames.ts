import { JOBS } from '#bots/jobs';
import { playOf } from '#engine/games/played';
import { seatCount, sideCount } from '#engine/games/rules';
import { tresetteRules } from '#engine/games/tresette/rules';
import { range } from '#engine/lists';
import { pickOne, seededRandom } from '#engine/random';
import { shuffleDeal } from '#engine/table/deal';
import { BOT_LEVELS } from '#engine/vocabulary';
import { dominatedCards } from './oracle';
import { rulesFor } from './perdere/duplicate';

const tresette = (choices) => tresetteRules({ declarations: false, ...choices });

export const ENDGAME_RULES = {
  'thirty-four': tresette({}),
  classic: tresette({ variant: 'mediatore', scoring: 'classic' }),
  'house rules': tresette({
    scoring: 'classic',
    claims: true,
    bothOut: 'last-trick',
    cappotto: 'wins',
  }),
  'two players': tresette({ variant: 'two-player', scoring: 'classic' }),
  terziglio: tresette({ variant: 'terziglio', scoring: 'classic' }),
  chiamata: tresette({ variant: 'chiamata' }),
  'a perdere': rulesFor(4),
  'a perdere in pairs': rulesFor(2),
};

/** The turns of a deal played at random, two in three of them with every side near the target. */
function* turnsOf(rules, seed) {
  const game = playOf(rules);
  const random = seededRandom(seed);
  const deal = shuffleDeal(rules, seed % seatCount(rules), random);
  const isNear = seed % 3 > 0 && rules.variant !== 'chiamata';
  const share = Math.round(11 / sideCount(rules));
  const start = range(sideCount(rules)).map(() =>
    isNear ? 3 * (rules.target - share - random.below(2)) : 0,
  );
  const moves = [];
  for (let state = game.begin(rules, deal, start), seat; (seat = game.seatToAct(state)) !== null;) {
    const view = game.view(state, seat);
    yield { view, turn: { rules, deal, start, moves: [...moves], state } };
    const open = view.legalMoves.filter((move) => move.kind !== 'claim' && !(move.amount > 18));
    moves.push(pickOne(open, random));
    state = game.apply(state, moves.at(-1));
  }
}

/** Every level's move in the last `tricks` of each deal, against the oracle. */
export function dominatedMoves(rules, seeds, { tricks, mostDeals }) {
  const found = { positions: 0, withDominatedCard: 0, faults: [] };
  for (const seed of seeds) {
    for (const { view, turn } of turnsOf(rules, seed)) {
      const cards = new Set(view.legalMoves.flatMap((move) => move.card ?? []));
      if (view.hand.length > tricks || cards.size < 2) continue;
      const dominated = dominatedCards(turn, mostDeals);
      if (dominated === null) continue;
      found.positions++;
      if (dominated.length > 0) found.withDominatedCard++;
      for (const level of dominated.length > 0 ? BOT_LEVELS : []) {
        const move = JOBS.chooseMove({ view, level, seed, effort: 2 });
        if (dominated.includes(move.card))
          found.faults.push({ seed, level, move: turn.moves.length });
      }
    }
  }
  return found;
}
