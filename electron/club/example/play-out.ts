// Fills a sheet with deals that the engines play, or with a slip's score. The stronger side has a little more luck.
import type { Club } from '#club/club';
import { deals, games } from '#db/schema/sheets';
import { playOf, type Move, type PlayedRules } from '#engine/games/played';
import { seatCount, type DealEntry, type Rules } from '#engine/games/rules';
import { pickOne, type Random } from '#engine/random';
import { required } from '#engine/refusal';
import { readFinalScore } from '#engine/sheet/typed';
import { scoreGame } from '#engine/sheet/game';
import { gameTerms, type GameTerms } from '#engine/sheet/terms';
import { shuffleDeal } from '#engine/table/deal';

export interface Contest {
  readonly matchId: number;
  /** The first side's skill less the second's, from -1 to 1. */
  readonly edge: number;
}

const DEALS_OF_A_BEGUN_GAME = 2;
const WIDEST_MARGIN = 0.6;
const MOST_LUCK = 0.7;
const CHANCE_OF_A_CALL = 0.15;
const RASH_CALLS: readonly Move['kind'][] = ['falta-envido', 'vale-cuatro', 'mazo'];

/** Only the final score, in any game that is won by reaching its target. */
export function handInSlip(club: Club, contest: Contest, rules: Rules, random: Random): void {
  const target = required(rules.target);
  const scores = [target, target - 1 - random.below(Math.ceil(target * WIDEST_MARGIN))].map(String);
  if (random.fraction() > 0.5 + contest.edge) scores.reverse();
  const typed = { scores, unit: 'points', stopped: false } as const;
  const ending = { kind: 'score', scores: readFinalScore(typed, termsOf(rules)) } as const;
  club.db
    .insert(games)
    .values({ matchId: contest.matchId, number: 1, firstDealer: 0, ending })
    .run();
}

/** Every deal, or the first ones of a game that is still going on. */
export function playOut(
  club: Club,
  contest: Contest & { isBegun: boolean },
  rules: PlayedRules,
  random: Random,
): void {
  const { matchId, edge, isBegun } = contest;
  const terms = termsOf(rules);
  const firstDealer = random.below(seatCount(rules));
  const entries: DealEntry[] = [];
  let game = scoreGame({ firstDealer, deals: entries, ending: null }, terms);

  const limit = isBegun ? DEALS_OF_A_BEGUN_GAME : Infinity;
  while (game.state !== 'finished' && entries.length < limit) {
    const { entry, margin } = playDeal(rules, game.dealer, random);
    const isDealtAgain =
      margin * edge < 0 && random.fraction() < Math.min(MOST_LUCK, 2 * Math.abs(edge));
    if (isDealtAgain) continue;
    entries.push(entry);
    game = scoreGame({ firstDealer, deals: entries, ending: null }, terms);
  }

  const row = { matchId, number: 1, firstDealer };
  const { id: gameId } = club.db.insert(games).values(row).returning({ id: games.id }).get();
  const rows = entries.map((entry, index) => ({ gameId, number: index + 1, entry }));
  club.db.insert(deals).values(rows).run();
}

function termsOf(rules: Rules): GameTerms {
  const length = { kind: 'one-game' } as const;
  return gameTerms({ rules, length, sides: 2, seats: seatCount(rules), mustDecide: true }, 1);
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
