// The sheet as the screen, the printer and the card table all draw it.
import type { SheetOffers } from '#engine/game/sheet';
import { measureOf, sheetOf, type Rules } from '#engine/games/rules';
import type { Message } from '#engine/refusal';
import { offersOf, type ScoredGame, type SheetRow } from '#engine/sheet/game';
import { isSettlingDeal, mostGames, type ScoredMatch } from '#engine/sheet/match';
import { soleFirst } from '#engine/sheet/places';
import { termsOnPaper, type TermsOnPaper } from '#engine/sheet/terms';
import type { MatchLength, Measure } from '#engine/vocabulary';
import type { Club } from '../club';
import { readRoundName, type NamesOfMatch } from '../tournaments/round-names';
import type { SheetSide } from './line-up';
import { summaryOf, type MatchSummary } from './refresh';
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

export interface SheetView
  extends SheetHeading, NamesOfMatch, Pick<ScoredMatch, 'gamesWon' | 'winner'> {
  readonly matchId: number;
  readonly rules: Rules;
  readonly length: MatchLength;
  readonly measure: Measure;
  readonly onPaper: TermsOnPaper;
  readonly sides: readonly SheetSide[];
  readonly state: MatchSummary['state'];
  readonly places: MatchSummary['places'];
  readonly lock: SheetLock | null;
  readonly games: readonly GameView[];
  /** The number of the game being played, or else the last one. */
  readonly currentGame: number;
  /** How many games its slip has room for. */
  readonly mostGames: number;
  readonly mayBeNegative: boolean;
}

export function sheetView(club: Club, matchId: number): SheetView {
  const { stored, heading, sides, terms, result, lock } = readSheet(club, matchId);
  const { state, places } = summaryOf(stored);
  const sheet = sheetOf(terms.rules);

  const games = result.games.map((game, index): GameView => {
    const dealIds = stored.games[index]?.dealIds ?? [];
    const reached = index < result.reached;
    return {
      ...game,
      number: index + 1,
      reached,
      rows: game.rows.map((row, position) => ({
        ...row,
        dealId: dealIds[position] ?? 0,
        aside: sheet.aside?.(row.entry, terms.rules) ?? null,
        notes: row.credit.map((_, side) => sheet.notes(row.entry, side, terms.rules)),
      })),
      nextRow: reached ? nextRowOf(game) : null,
      offers: offersOf(game),
      onPaper: termsOnPaper(game.terms.rules, terms.length),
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
    mostGames: mostGames(terms),
    mayBeNegative: sheet.mayBeNegative?.(terms.rules) ?? false,
  };
}

export function nextRowOf({ state, rows }: ScoredGame): number | null {
  if (state === 'finished') return null;
  return rows.at(-1)?.open ? rows.length - 1 : rows.length;
}
