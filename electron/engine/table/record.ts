// A match record: one game, as the cards were dealt and the moves made.

import { z } from 'zod';
import { formatCard, NOTATIONS } from '../cards/card';
import type { Deal, RecordedDeal } from '../game/card-play';
import type { Totals } from '../game/totals';
import { notationOf, playOf, type PlayedRules } from '../games/played';
import { seatCount, sheetOf, sideCount } from '../games/rules';
import { refuse } from '../refusal';
import { MAX_NAME_LENGTH, tidyName } from '../text';
import { readRules, writeRules } from './record-rules';

const RECORD_FORMAT = 'circolo-match/1';

/** The longest game imaginable is a tenth of this. */
export const MAX_RECORD_BYTES = 4_000_000;
const MAX_NESTING = 16;
const MAX_START = 100_000;

export interface MatchRecord<D = RecordedDeal> {
  readonly rules: PlayedRules;
  readonly start?: Totals;
  readonly players?: readonly string[];
  readonly deals: readonly D[];
}

const headSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  game: z.enum(NOTATIONS),
  rules: z.record(z.string(), z.unknown()).default({}),
  start: z.array(z.int().min(-MAX_START).max(MAX_START)).optional(),
  players: z.array(z.string()).optional(),
  deals: z.array(z.unknown()),
});

/** Reads all but the deals: `replayRecord` checks those, so that the first fault is the one named. */
export function parseRecord(text: string): MatchRecord<unknown> {
  const head = headSchema.safeParse(parseJson(text));
  if (!head.success) {
    const field = head.error.issues[0]?.path[0];
    if (field === undefined || field === 'format') refuse('record.not-a-record');
    refuse('record.bad-field', { field: String(field) });
  }
  const { game, start, players, deals } = head.data;
  const rules = readRules(game, head.data.rules);
  if (start) checkStart(rules, start);
  if (players && players.length !== seatCount(rules)) {
    refuse('record.bad-players', { seats: seatCount(rules) });
  }
  const names = players?.map((name) => tidyName(name.slice(0, MAX_NAME_LENGTH)));
  return { rules, start, players: names, deals };
}

export function checkRecordSize(bytes: number): void {
  if (bytes > MAX_RECORD_BYTES) refuse('record.too-large', { limit: MAX_RECORD_BYTES / 1e6 });
}

function parseJson(text: string): unknown {
  checkRecordSize(text.length);
  if (nestingOf(text) > MAX_NESTING) refuse('record.not-a-record');
  try {
    return JSON.parse(text);
  } catch {
    return refuse('record.not-json');
  }
}

function nestingOf(json: string): number {
  let deepest = 0;
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === '[' || character === '{') deepest = Math.max(deepest, ++depth);
    else if (character === ']' || character === '}') depth--;
  }
  return deepest;
}

function checkStart(rules: PlayedRules, start: Totals): void {
  const mayBeNegative = sheetOf(rules).mayBeNegative?.(rules);
  if (start.length !== sideCount(rules) || (!mayBeNegative && Math.min(...start) < 0)) {
    refuse('record.bad-start', { sides: sideCount(rules) });
  }
  if (playOf(rules).isOverAt(rules, start)) refuse('record.start-has-won');
}

export function recordDeal(rules: PlayedRules, deal: Deal, moves: readonly string[]): RecordedDeal {
  const write = (cards: Deal['stock']): string[] =>
    cards.map((card) => formatCard(card, notationOf(rules)));
  return {
    dealer: deal.dealer,
    hands: deal.hands.map(write),
    ...(deal.stock.length > 0 && { stock: write(deal.stock) }),
    moves,
  };
}

/** JSON with a line to each deal. */
export function formatRecord({ rules, start, players, deals }: MatchRecord): string {
  const head = {
    format: RECORD_FORMAT,
    game: notationOf(rules),
    rules: writeRules(rules),
    start,
    players,
  };
  const lines = deals.map((deal) => `\n  ${JSON.stringify(deal)}`);
  return `${JSON.stringify(head).slice(0, -1)},\n "deals":[${lines.join(',')}]}\n`;
}
