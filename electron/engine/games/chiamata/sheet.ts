import { z } from 'zod';
import { sideSchema as side, typedText, type Sheet } from '../../game/sheet';
import { sum } from '../../lists';
import { message, refuse, type Message } from '../../refusal';
import { formatInUnit, SCORE_UNITS } from '../../thirds';
import { readSigned, readThirds, readWhole } from '../../typed-number';
import { thirdsInDeal, wholePile } from '../tresette/scoring';
import { readCount, readPile } from '../tresette/typed-count';
import type { TresetteRules } from '../tresette/vocabulary';
import { BID_RANGES, chiamataPoints } from './scoring';

const count = z.int().min(0);

/** All five passed: it does not count, and the next seat deals. */
const voidDeal = z.strictObject({ kind: z.literal('void') });

const entrySchemas = [
  z.strictObject({
    kind: z.literal('chiamata'),
    caller: side,
    /** Null where the caller played alone. */
    partner: side.nullable(),
    /** As it was called: thirds under thirty-four, whole points under classic. */
    bid: count,
    /** Thirds taken by caller and partner together. */
    taken: count,
  }),
  voidDeal,
];
export type ChiamataEntry = z.infer<(typeof entrySchemas)[number]>;

const typedSchemas = [
  z.strictObject({
    kind: z.literal('chiamata'),
    caller: side.nullable(),
    /** The caller again, if alone. */
    partner: side.nullable(),
    bid: typedText,
    taken: typedText,
    unit: z.enum(SCORE_UNITS),
  }),
  voidDeal,
];
export type TypedChiamata = z.infer<(typeof typedSchemas)[number]>;

export const chiamataSheet = {
  entrySchemas,
  typedSchemas,
  entryKinds: () => ['chiamata', 'void'],
  // The schema admits only the five seats.
  fits: () => true,
  read: (typed, { rules }) => read(typed, rules),
  credits: (entry, { rules }) =>
    entry.kind === 'void'
      ? []
      : [chiamataPoints({ ...entry, partner: entry.partner ?? entry.caller }, rules.scoring)],
  progress: (entry) => (entry.kind === 'void' ? 'void' : 'counted'),
  notes,
  offers: ({ rules }) => ({
    deal: { thirds: thirdsInDeal(rules), pile: wholePile(rules) },
    bids: BID_RANGES[rules.scoring],
  }),

  playsOnWhenLevel: true,
  mayBeNegative: () => true,
  readScore: readSigned,
  checkScores(scores, { sides }, fieldOf) {
    if (sum(scores) !== 0) refuse('sheet.not-zero', { sum: sum(scores) }, fieldOf(sides - 1));
  },

  dealWord: 'deal',
  // One more than is played, for a deal in which all five pass.
  slipRows: ({ deals }) => deals + 1,
  blankSheet: () => ({
    ofDeal: (['caller', 'partner', 'bid', 'taken'] as const).map((key) => message(`paper.${key}`)),
    ofSide: [message('paper.total')],
  }),

  fillCounts: (typed, rules) => readCount(typed, rules).taken,
  countPile: readPile,
} satisfies Sheet<TresetteRules, ChiamataEntry, TypedChiamata>;

function read(typed: TypedChiamata, rules: TresetteRules): ChiamataEntry {
  if (typed.kind === 'void') return typed;
  const caller = typed.caller ?? refuse('sheet.no-caller', {}, 'caller');
  const partner = typed.partner ?? refuse('sheet.no-partner', {}, 'partner');

  const { lowest, highest } = BID_RANGES[rules.scoring];
  const bid = readWhole(typed.bid, 'bid');
  if (bid < lowest || bid > highest) refuse('sheet.bid-range', { lowest, highest }, 'bid');

  const taken = readThirds(typed.taken, typed.unit, 'taken');
  const whole = thirdsInDeal(rules);
  if (taken > whole) {
    const params = {
      counted: formatInUnit(taken, typed.unit),
      whole: formatInUnit(whole, typed.unit),
    };
    refuse(`sheet.too-many-${typed.unit}`, params, 'taken');
  }
  return { kind: 'chiamata', caller, partner: partner === caller ? null : partner, bid, taken };
}

function notes(entry: ChiamataEntry, side: number, { scoring }: TresetteRules): Message[] {
  if (entry.kind === 'void') return side === 0 ? [message('sheet.paper.void')] : [];
  if (side !== entry.caller) return side === entry.partner ? [message('sheet.paper.partner')] : [];
  const taken = formatInUnit(entry.taken, scoring === 'classic' ? 'points' : 'thirds');
  return [
    message('sheet.paper.bid', { bid: entry.bid }),
    message('sheet.paper.took', { taken }),
    ...(entry.partner === null ? [message('sheet.paper.alone')] : []),
  ];
}
