// The sheet as the screen, the printer and the card table all draw it.
import type { SheetOffers } from '#engine/game/sheet';
import {
  definitionOf,
  measureOf,
  sheetOf,
  type MatchLength,
  type Rules,
} from '#engine/games/rules';
import { range } from '#engine/lists';
import type { Message } from '#engine/refusal';
import { offersOf, type ScoredGame, type SheetRow } from '#engine/sheet/game';
import { mostGames } from '#engine/sheet/length';
import { isSettlingDeal, type ScoredMatch } from '#engine/sheet/match';
import { soleFirst } from '#engine/sheet/places';
import {
  gameOnPaper,
  gameTerms,
  termsOnPaper,
  type GameOnPaper,
  type MatchTerms,
  type TermsOnPaper,
} from '#engine/sheet/terms';
import type { Measure } from '#engine/vocabulary';
import type { Club } from '../club';
import { readRoundName, type NamesOfMatch } from '../tournaments/round-names';
import type { SheetSide } from './line-up';
import { outcomeOf, type MatchOutcome } from './refresh';
import { readSheet, type SheetHeading, type SheetLock } from './sheet';

export interface RowView extends SheetRow {
  readonly dealId: number;
  /** What a card aside was worth, in thirds, where the count tells. */
  readonly aside: number | null;
  /** For each side's cell. */
  readonly notes: readonly (readonly Message[])[];
}

export interface GameView extends ScoredGame {
  readonly number: number;
  readonly measure: Measure;
  /** False for a game that a correction has left beyond the end of the match, or not yet due. */
  readonly reached: boolean;
  readonly rows: readonly RowView[];
  /** The index of the row that the next deal goes in; null if the game takes no more. */
  readonly nextRow: number | null;
  readonly offers: SheetOffers;
  readonly onPaper: TermsOnPaper;
  /** Whether its target, or its number of deals, can be changed. */
  readonly hasGoal: boolean;
}

/** A line of the slip. */
export interface SlipLine extends GameOnPaper {
  readonly measure: Measure;
  readonly mayBeNegative: boolean;
  /** Above it, a number with a space in it is sooner two scores than one. */
  readonly likelyMost: number;
}

export interface SheetView
  extends SheetHeading, NamesOfMatch, Pick<ScoredMatch, 'gamesWon' | 'winner'> {
  readonly matchId: number;
  readonly rules: Rules;
  readonly length: MatchLength;
  readonly measure: Measure;
  readonly onPaper: TermsOnPaper;
  readonly sides: readonly SheetSide[];
  readonly state: MatchOutcome['state'];
  readonly places: MatchOutcome['places'];
  readonly lock: SheetLock | null;
  readonly games: readonly GameView[];
  /** The number of the game being played, or else the last one. */
  readonly currentGame: number;
  /** How many games its slip has room for. */
  readonly mostGames: number;
  readonly mayBeNegative: boolean;
  /** One for each of those, and for any game that was written beyond them. */
  readonly slip: readonly SlipLine[];
  /** `2-1` cannot be the score of its first game, so it means games won. */
  readonly lowScoreMeansGames: boolean;
}

export function sheetView(club: Club, matchId: number): SheetView {
  const { stored, heading, sides, terms, result, lock } = readSheet(club, matchId);
  const { state, places } = outcomeOf(stored);
  const most = mostGames(terms);
  const first = gameTerms(terms, 1);

  const games = result.games.map((game, index): GameView => {
    const dealIds = stored.games[index]?.dealIds ?? [];
    const reached = index < result.reached;
    const { rules } = game.terms;
    const sheet = sheetOf(rules);
    return {
      ...game,
      number: index + 1,
      measure: measureOf(rules),
      reached,
      rows: game.rows.map((row, position) => ({
        ...row,
        dealId: dealIds[position] ?? 0,
        aside: sheet.aside?.(row.entry, rules) ?? null,
        notes: row.credit.map((_, side) => sheet.notes(row.entry, side, rules)),
      })),
      nextRow: reached ? nextRowOf(game) : null,
      offers: offersOf(game),
      onPaper: termsOnPaper(
        rules,
        terms.length.kind === 'list' ? { kind: 'one-game' } : terms.length,
      ),
      hasGoal: !isSettlingDeal(result.games, index + 1),
    };
  });

  return {
    ...heading,
    matchId,
    ...readRoundName(club, matchId),
    rules: terms.rules,
    length: terms.length,
    measure: measureOf(terms.rules),
    onPaper: termsOnPaper(terms.rules, terms.length),
    sides,
    state,
    places,
    winner: places && soleFirst(places),
    gamesWon: result.gamesWon,
    lock,
    games: games.filter((game) => game.reached || game.state !== 'blank'),
    currentGame: result.reached,
    mostGames: most,
    mayBeNegative: slipLine(terms, 1).mayBeNegative,
    slip: range(Math.max(most, games.length)).map((index) => slipLine(terms, index + 1)),
    lowScoreMeansGames: most > 1 && first.target !== null && first.rules.target > most,
  };
}

const LIKELY_MOST = { targets: 3, withNoTarget: 9999 };

function slipLine(terms: MatchTerms, number: number): SlipLine {
  const { rules, target } = gameTerms(terms, number);
  const mayBeNegative = sheetOf(rules).mayBeNegative?.(rules) ?? false;
  const likelyMost =
    target === null
      ? Math.min(definitionOf(rules).maxTarget, LIKELY_MOST.withNoTarget)
      : LIKELY_MOST.targets * rules.target;
  return { ...gameOnPaper(terms, number), measure: measureOf(rules), mayBeNegative, likelyMost };
}

export function nextRowOf({ state, rows }: ScoredGame): number | null {
  if (state === 'finished') return null;
  return rows.at(-1)?.open ? rows.length - 1 : rows.length;
}
