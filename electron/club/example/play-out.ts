// Fills a sheet with deals that the engines play. The stronger side has a little more luck.
import type { Club } from '#club/club';
import { deals, games } from '#db/schema/sheets';
import { playOf, type Move, type PlayedRules } from '#engine/games/played';
import { seatCount, type DealEntry } from '#engine/games/rules';
import { pickOne, type Random } from '#engine/random';
import { required } from '#engine/refusal';
import { scoreGame } from '#engine/sheet/game';
import { gameTerms } from '#engine/sheet/terms';
import { shuffleDeal } from '#engine/table/deal';

export interface Contest {
  readonly matchId: number;
  readonly rules: PlayedRules;
  /** The first side's skill less the second's, from -1 to 1. */
  readonly edge: number;
  /** Every deal, only the final score from a slip, or the first deals of a game still going on. */
  readonly written: 'sheet' | 'slip' | 'begun';
}

const DEALS_OF_A_BEGUN_GAME = 2;
const MOST_LUCK = 0.7;
const CHANCE_OF_A_CALL = 0.15;
const RASH_CALLS: readonly Move['kind'][] = ['falta-envido', 'vale-cuatro', 'mazo'];

export function playOut(club: Club, contest: Contest, random: Random): void {
  const { matchId, rules, edge, written } = contest;
  const seats = seatCount(rules);
  const length = { kind: 'one-game' } as const;
  const terms = gameTerms({ rules, length, sides: 2, seats, mustDecide: true }, 1);
  const firstDealer = random.below(seats);
  const entries: DealEntry[] = [];
  let game = scoreGame({ firstDealer, deals: entries, ending: null }, terms);

  const limit = written === 'begun' ? DEALS_OF_A_BEGUN_GAME : Infinity;
  while (game.state !== 'finished' && entries.length < limit) {
    const { entry, margin } = playDeal(rules, game.dealer, random);
    const isDealtAgain =
      margin * edge < 0 && random.fraction() < Math.min(MOST_LUCK, 2 * Math.abs(edge));
    if (isDealtAgain) continue;
    entries.push(entry);
    game = scoreGame({ firstDealer, deals: entries, ending: null }, terms);
  }

  const ending =
    written === 'slip' ? ({ kind: 'score', scores: required(game.totals) } as const) : null;
  const row = { matchId, number: 1, firstDealer, ending };
  const { id: gameId } = club.db.insert(games).values(row).returning({ id: games.id }).get();
  if (ending) return;
  const rows = entries.map((entry, index) => ({ gameId, number: index + 1, entry }));
  club.db.insert(deals).values(rows).run();
}

function playDeal(
  rules: PlayedRules,
  dealer: number,
  random: Random,
): { entry: DealEntry; margin: number } {
  const game = playOf(rules);
  let state = game.begin(rules, shuffleDeal(rules, dealer, random));
  while (game.seatToAct(state) !== null) {
    state = game.apply(state, plausibleMove(game.legalMoves(state), random));
  }
  const [ours = 0, theirs = 0] = game.result(state).total;
  return { entry: required(game.sheetEntry(game.view(state, 0))), margin: ours - theirs };
}

/** Declares all that it holds, and in Truco seldom calls. */
function plausibleMove(moves: readonly Move[], random: Random): Move {
  const declaration = moves.find(({ kind }) => kind === 'declare');
  const cards = moves.filter(({ kind }) => kind === 'play');
  const sober = moves.filter(({ kind }) => !RASH_CALLS.includes(kind));
  const staysQuiet = cards.length > 0 && random.fraction() > CHANCE_OF_A_CALL;
  return declaration ?? pickOne(staysQuiet ? cards : sober, random);
}
