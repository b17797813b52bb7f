// A match at the card table: who sits where, how far it has got, and what is due next.
import { isDeepStrictEqual } from 'node:util';
import { ONLOOKER, type Seat } from '#engine/game/seats';
import { hasCardPlay, playOf, type PlayedRules } from '#engine/games/played';
import { definitionOf, seatCount, type DealEntry } from '#engine/games/rules';
import { range } from '#engine/lists';
import { refuse, required } from '#engine/refusal';
import type { GameTerms } from '#engine/sheet/terms';
import type { Club } from '../club';
import type { SheetPlayer } from '../sheets/line-up';
import { readSheet, type Sheet } from '../sheets/sheet';
import { loadGame, storedGames, type PlayedGame } from './stored-games';

export type Sitter = SheetPlayer;

export const UNNAMED: Sitter = { personId: null, name: null, bot: null };

/** Why the cards cannot be played here. */
export type Obstacle = 'sheet-locked' | 'by-hand' | 'real-cards-only';

export type Due =
  | { readonly kind: 'game' | 'deal' | 'nothing' }
  | { readonly kind: 'move'; readonly seat: Seat }
  | { readonly kind: 'obstacle'; readonly obstacle: Obstacle };

export interface CardTable {
  readonly matchId: number;
  readonly sheet: Sheet;
  readonly sitters: readonly Sitter[];
  /** The latest game that was played here. */
  readonly played: PlayedGame | null;
  readonly due: Due;
  /** Names this position: a command that names another is stale. */
  readonly step: string;
}

export interface Position {
  readonly matchId: number;
  readonly step: string;
}

export function readTable(club: Club, matchId: number): CardTable {
  const sheet = readSheet(club, matchId);
  const latest = storedGames(club, matchId).at(-1);
  const played = latest ? loadGame(club, latest) : null;
  const step = played ? `${played.id}.${played.version}` : 'new';
  const sitters = sittersOf(sheet);
  return { matchId, sheet, sitters, played, due: dueAt(sheet, played, sitters), step };
}

/** The table, provided that it still stands as the window saw it and can be played at. */
export function tableAt(club: Club, { matchId, step }: Position): CardTable {
  const table = readTable(club, matchId);
  if (table.step !== step) refuse('play.stale');
  if (table.due.kind === 'obstacle') refuse(`play.${table.due.obstacle}`);
  return table;
}

export function sittersOf(sheet: Sheet): Sitter[] {
  const { terms, sides } = sheet;
  return range(terms.seats).map((seat) => {
    const side = sides[seat % terms.sides];
    const player = side?.players[Math.floor(seat / terms.sides)];
    const isAlone = terms.seats === terms.sides;
    return player ?? { ...UNNAMED, name: (isAlone && side?.name) || null };
  });
}

export function seatsOfPeople({ sitters }: Pick<CardTable, 'sitters'>): Seat[] {
  return sitters.flatMap(({ bot }, seat) => (bot ? [] : seat));
}

/** The terms of the game that the sheet has reached. */
export function termsDue({ result }: Sheet): GameTerms {
  return required(result.games[result.reached - 1]).terms;
}

/**
 * A match of so many deals is ended by its sheet, so the target is put out of reach. Null in a game
 * that is only scored, or whose stakes depend on the target that it then lacks.
 */
export function rulesToPlay({ rules: written, target, seats }: GameTerms): PlayedRules | null {
  if (!hasCardPlay(written)) return null;
  const rules = playOf(written).forSeats?.(written, seats) ?? written;
  const { deals, maxTarget, sheet } = definitionOf(rules);
  if (target === null && sheet.stopsAtTarget) return null;
  const { highestTarget = maxTarget } = playOf(rules);
  if (target === null && deals(rules) === null) return { ...rules, target: highestTarget };
  return rules.target > highestTarget ? null : rules;
}

export function sheetEntries({ rules, replay }: PlayedGame): DealEntry[] {
  const game = playOf(rules);
  return replay.deals.flatMap(({ state }) => game.sheetEntry(game.view(state, ONLOOKER)) ?? []);
}

/** In a game of teams, all who may now act for their side. */
export function seatsToAnswer(played: PlayedGame | null): readonly Seat[] {
  return (played?.state && playOf(played.rules).teams?.seatsToAct(played.state)) ?? [];
}

function dueAt(sheet: Sheet, played: PlayedGame | null, sitters: readonly Sitter[]): Due {
  if (sheet.result.state === 'finished') return { kind: 'nothing' };
  const current = played?.number === sheet.result.reached ? played : null;
  const obstacle = obstacleTo(sheet, current);
  if (obstacle) return { kind: 'obstacle', obstacle };
  if (!current) return { kind: 'game' };
  const first = current.state && playOf(current.rules).seatToAct(current.state);
  if (first === null) return { kind: 'deal' };
  // Where any of a side may answer, a person does so before a bot.
  const person = seatsToAnswer(current).find((seat) => !sitters[seat]?.bot);
  return { kind: 'move', seat: person ?? first };
}

function obstacleTo(sheet: Sheet, current: PlayedGame | null): Obstacle | null {
  if (sheet.lock && sheet.lock !== 'bots') return 'sheet-locked';
  const terms = termsDue(sheet);
  const rules = rulesToPlay(terms);
  if (!rules || terms.seats !== seatCount(rules)) return 'real-cards-only';

  const written = sheet.stored.games[sheet.result.reached - 1]?.deals ?? [];
  if (!current) return written.length > 0 ? 'by-hand' : null;
  const agrees =
    isDeepStrictEqual(written, sheetEntries(current)) && isDeepStrictEqual(rules, current.rules);
  if (!agrees) return 'by-hand';
  return current.replay.result.winner === null ? null : 'real-cards-only';
}
