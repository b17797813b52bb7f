import { addTotals } from '../game/totals';
import { directionOf } from '../games/rules';
import { range } from '../lists';
import type { GameEnding, GameFacts } from './facts';
import { scoreGame, type ScoredGame, type SheetState } from './game';
import { faultOfGames } from './games-alone';
import { gamesIn, isSameUnit, winsNeeded } from './length';
import { placesOf, placesThenBy, soleFirst } from './places';
import { gameTerms, lasting, type MatchTerms } from './terms';

export interface ScoredMatch {
  readonly state: SheetState;
  /** Every game on the sheet, and a blank one when the next is due. */
  readonly games: readonly ScoredGame[];
  /** How many of `games` have been reached. Any others were written after the end. */
  readonly reached: number;
  readonly gamesWon: readonly number[];
  /** Null until the match is finished. */
  readonly places: readonly number[] | null;
  /** Null too in a draw. */
  readonly winner: number | null;
  /** Over its games that are in the unit of the first; null where only winners are known, or nothing yet. */
  readonly scores: readonly number[] | null;
  /** In the game being played, or else the last one. */
  readonly runningScores: readonly number[] | null;
}

export const BLANK_GAME: GameFacts = { firstDealer: 0, deals: [], ending: null };

export function scoreMatch(written: readonly GameFacts[], terms: MatchTerms): ScoredMatch {
  const games: ScoredGame[] = [];
  let places: readonly number[] | null = null;

  while (!places && games.at(-1)?.places !== null) {
    const number = games.length + 1;
    const usual = gameTerms(terms, number);
    const facts = written[games.length] ?? {
      ...BLANK_GAME,
      firstDealer: games.at(-1)?.dealer ?? 0,
    };
    const own = isSettlingDeal(games, number) ? lasting(1, usual) : usual;
    games.push(scoreGame(withoutOutgrown(facts, terms), own));
    places = finalPlaces(games, terms);
  }

  const started = games.filter((game) => game.state !== 'blank');
  const beyond = written
    .slice(games.length)
    .map((facts, index) => scoreGame(facts, gameTerms(terms, games.length + index + 1)));
  const winnerOnly = isWholeMatch(games.at(-1)?.ending) && games.at(-1)?.totals === null;

  return {
    state: places ? 'finished' : started.length > 0 ? 'playing' : 'blank',
    games: [...games, ...beyond],
    reached: games.length,
    gamesWon: gamesWon(games, terms.sides),
    places,
    winner: places && soleFirst(places),
    scores: winnerOnly ? null : summedScores(started, terms),
    runningScores: started.length > 0 ? (games.at(-1)?.totals ?? null) : null,
  };
}

/** Games won that do not end a match of this length leave it open. They count again if it changes back. */
function withoutOutgrown(facts: GameFacts, terms: MatchTerms): GameFacts {
  const { ending } = facts;
  return ending?.kind === 'games' && faultOfGames(ending, terms)
    ? { ...facts, ending: null }
    : facts;
}

/** A knockout match that the clock has stopped level on games is settled by one deal. */
export function isSettlingDeal(games: readonly ScoredGame[], number: number): boolean {
  return games.slice(0, number - 1).some(wasStopped);
}

/** The match's places if the last of `games` ends it. */
function finalPlaces(games: readonly ScoredGame[], terms: MatchTerms): readonly number[] | null {
  const last = games.at(-1);
  if (!last?.places) return null;
  const { length } = terms;
  if (gamesIn(length) === 1 || isWholeMatch(last.ending)) return last.places;

  const won = gamesWon(games, terms.sides);
  const playedOut = games.length >= gamesIn(length) || Math.max(...won) >= winsNeeded(length);
  if (!playedOut && !games.some(wasStopped)) return null;

  // Between two sides one game each is a draw; at a larger table the scores part those level.
  const places =
    terms.sides > 2
      ? placesThenBy(won, summedScores(games, terms) ?? [], directionOf(terms.rules))
      : placesOf(won, 'higher');
  return terms.mustDecide && soleFirst(places) === null ? null : places;
}

function isWholeMatch(ending: GameEnding | null | undefined): boolean {
  if (ending?.kind === 'winner') return ending.wholeMatch === true;
  return ending?.kind === 'imported' || ending?.kind === 'games';
}

export function wasStopped({ ending }: ScoredGame): boolean {
  return ending?.kind === 'clock' || (ending?.kind === 'score' && ending.stopped === true);
}

function gamesWon(games: readonly ScoredGame[], sides: number): readonly number[] {
  const ending = games.at(-1)?.ending;
  if (ending?.kind === 'games') return ending.won;
  return range(sides).map((side) => games.filter((game) => game.winner === side).length);
}

/** Those whose scores and feats are the match's. Any other game counts only as won or lost. */
export function likeTheFirst(games: readonly ScoredGame[], { rules }: MatchTerms): ScoredGame[] {
  return games.filter((game) => isSameUnit(game.terms.rules, rules));
}

function summedScores(games: readonly ScoredGame[], terms: MatchTerms): readonly number[] | null {
  const known = likeTheFirst(games, terms).flatMap((game) => (game.totals ? [game.totals] : []));
  return known.length > 0 ? known.reduce(addTotals) : null;
}
