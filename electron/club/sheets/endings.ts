// The ways in which a game ends other than by its deals.
import { eq } from 'drizzle-orm';
import { games } from '#db/schema/sheets';
import { measureOf, sheetOf } from '#engine/games/rules';
import { refuse } from '#engine/refusal';
import { endingFits, type GameEnding } from '#engine/sheet/facts';
import { scoreGame } from '#engine/sheet/game';
import type { GameTerms } from '#engine/sheet/terms';
import { readFinalScore, shortfallOf, type TypedScore } from '#engine/sheet/typed';
import { formatThirds } from '#engine/thirds';
import { isInThirds } from '#engine/vocabulary';
import type { Club } from '../club';
import { askFirst, note } from '../history/notes';
import { readSheet, storedGameId, writableGame, type GameRef, type OpenGame } from './sheet';

export interface MatchProgress {
  /** False where the match has another game to play. */
  readonly finished: boolean;
}

/** Any deals stay on the sheet, and count again if the score is taken back. */
export function setFinalScore(club: Club, input: GameRef & TypedScore): MatchProgress {
  const game = writableGame(club, input);
  const scores = readFinalScore({ ...input, asWritten: game.sheet.isImported }, game.result.terms);
  const ending = { kind: 'score', scores, stopped: input.stopped } as const;
  queryScores(club, ending, game.result.terms);
  return end(club, game, ending, 'score');
}

/** Questions and no refusals: a table may have agreed to play fewer deals, for one. */
export function queryScores(club: Club, ending: GameEnding | null, terms: GameTerms): void {
  const doubt =
    ending?.kind === 'score' && sheetOf(terms.rules).doubtAbout?.(ending.scores, terms.rules);
  if (doubt) askFirst(club, doubt);
  const short = shortfallOf(ending, terms);
  if (!short) return;
  const shown = isInThirds(measureOf(terms.rules)) ? formatThirds : String;
  const { deals: count, least, counted } = short;
  askFirst(club, 'sheet.too-low', { count, least: shown(least), counted: shown(counted) });
}

export function setWinner(
  club: Club,
  input: GameRef & { side: number; wholeMatch: boolean },
): MatchProgress {
  const { side, wholeMatch } = input;
  return end(club, writableGame(club, input), { kind: 'winner', side, wholeMatch }, 'winner');
}

export function stopByClock(club: Club, input: GameRef): MatchProgress {
  const game = unfinishedGame(club, input);
  if (game.sheet.result.state === 'blank') refuse('sheet.nothing-played');
  return end(club, game, { kind: 'clock' }, 'clock');
}

export function claim(
  club: Club,
  input: GameRef & { side: number; right: boolean },
): MatchProgress {
  const { side, right } = input;
  const game = unfinishedGame(club, input);
  const { terms, lacking, rows } = game.result;
  const most = sheetOf(terms.rules).claimable?.(terms.rules) ?? refuse('sheet.not-in-rules');
  const lacks = lacking?.[side] ?? refuse('sheet.not-in-rules');
  if (right && lacks > most) {
    refuse('sheet.claim-too-far', { lacks: formatThirds(lacks) });
  }
  const ending = { kind: 'claim', side, right } as const;
  const facts = { firstDealer: 0, deals: rows.map((row) => row.entry), ending };
  if (scoreGame(facts, terms).state !== 'finished') refuse('sheet.claim-level');
  return end(club, game, ending, 'claim');
}

/** Takes back a final score, a winner, a claim or the clock: the deals decide again. */
export function reopenGame(club: Club, input: GameRef): void {
  end(club, writableGame(club, input), null, 'reopened');
}

function unfinishedGame(club: Club, input: GameRef): OpenGame {
  const game = writableGame(club, input);
  return game.result.state === 'finished' ? refuse('sheet.game-over') : game;
}

function end(
  club: Club,
  game: OpenGame,
  ending: GameEnding | null,
  what: KeyUnder<'sheet.log'>,
): MatchProgress {
  const { matchId } = game.sheet.stored;
  if (ending && !endingFits(ending, game.result.terms)) refuse('sheet.not-in-rules');
  const gameId = storedGameId(club, game);
  club.db.update(games).set({ ending }).where(eq(games.id, gameId)).run();
  note(club, `sheet.log.${what}`, { match: matchId });
  return { finished: readSheet(club, matchId).result.state === 'finished' };
}
