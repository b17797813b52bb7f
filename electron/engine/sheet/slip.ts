// A slip holds every game of a match, and is read as a whole.
import { range } from '../lists';
import { refuse, required } from '../refusal';
import type { ScoreUnit } from '../thirds';
import { isBlank, readWhole } from '../typed-number';
import { endingFits, type GameEnding, type GameFacts } from './facts';
import type { ScoredGame } from './game';
import { faultOfGames } from './games-alone';
import { gamesIn, mostGames, winsNeeded } from './length';
import { BLANK_GAME, scoreMatch, wasStopped } from './match';
import type { MatchTerms } from './terms';
import { readFinalScore, readScores } from './typed';

/** The whole match, in games alone. It stands in place of the first game. */
interface InGames {
  readonly gamesWon: string[];
  readonly stopped: boolean;
}

export type SlipGame =
  | { readonly scores: string[]; readonly stopped: boolean }
  | { readonly winner: number; readonly wholeMatch: boolean }
  | InGames;

export interface TypedSlip {
  readonly unit: ScoreUnit;
  /** From the first. A game that is blank, or left out, is decided by its deals alone. */
  readonly games: readonly SlipGame[];
}

export interface ReadSlip {
  /** Every game's facts as the slip leaves them. Deals are never touched. */
  readonly games: readonly GameFacts[];
  /** The indices of the games on the slip that come after the end of the match. */
  readonly surplus: readonly number[];
}

export function readSlip(
  slip: TypedSlip,
  written: readonly GameFacts[],
  terms: MatchTerms,
): ReadSlip {
  if (!slip.games.some(isFilled)) refuse('sheet.empty', {}, fieldOf(0, 0));
  const games: GameFacts[] = [];
  const surplus: number[] = [];

  for (const index of range(Math.max(slip.games.length, written.length))) {
    const typed = slip.games[index];
    const held = written[index] ?? BLANK_GAME;
    const { state, reached } = scoreMatch(games, terms);
    const isDue = state !== 'finished' && reached > index;
    if (!isDue && isFilled(typed)) {
      if (state !== 'finished') refuse('sheet.empty', {}, fieldOf(reached - 1, 0));
      surplus.push(index);
    }
    const present = required(scoreMatch([...games, held], terms).games[index]);
    const ending = (): GameEnding | null =>
      typed && 'gamesWon' in typed
        ? endingInGames(typed, terms, index)
        : endingOf(typed, present, slip.unit, index);
    games.push({ ...held, ending: isDue ? ending() : null });
  }
  return { games, surplus };
}

/** A score that is as the sheet has it leaves the game alone, with its deals, claim or clock. */
function endingOf(
  typed: Exclude<SlipGame, InGames> | undefined,
  present: ScoredGame,
  unit: ScoreUnit,
  index: number,
): GameEnding | null {
  const { terms, state, totals, ending } = present;
  if (!typed || !isFilled(typed)) return state === 'finished' ? null : ending;
  if ('winner' in typed) {
    const won = { kind: 'winner', side: typed.winner, wholeMatch: typed.wholeMatch } as const;
    return endingFits(won, terms) ? won : refuse('sheet.not-in-rules');
  }

  const score = { ...typed, unit };
  const field = (side: number): string => fieldOf(index, side);
  const isSame =
    state === 'finished' &&
    wasStopped(present) === typed.stopped &&
    readScores(score, terms, field).every((total, side) => total === totals?.[side]);
  if (isSame) return ending;
  return { kind: 'score', scores: readFinalScore(score, terms, field), stopped: typed.stopped };
}

function endingInGames(
  { gamesWon, stopped }: InGames,
  terms: MatchTerms,
  index: number,
): GameEnding {
  if (index > 0 || gamesIn(terms.length) === 1) refuse('sheet.not-in-rules');
  const won = range(terms.sides).map((side) => readWhole(gamesWon[side], `gamesWon.${side}`));
  const fault = faultOfGames({ won, stopped }, terms);
  if (fault) {
    const params = { needed: winsNeeded(terms.length), games: mostGames(terms) };
    refuse(fault, params, `gamesWon.${won.lastIndexOf(Math.max(...won))}`);
  }
  return { kind: 'games', won, stopped };
}

function isFilled(game: SlipGame | undefined): boolean {
  return game !== undefined && (!('scores' in game) || !game.scores.every(isBlank));
}

function fieldOf(game: number, side: number): string {
  return `games.${game}.scores.${side}`;
}
