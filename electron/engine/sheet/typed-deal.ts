// From a deal as it was typed on a sheet to the fact that is stored.
import { z } from 'zod';
import { refuse } from '../refusal';
import { formatInUnit, SCORE_UNITS } from '../thirds';
import { BID_RANGES } from '../tresette/chiamata-scoring';
import { thirdsInDeal } from '../tresette/scoring';
import type { TresetteRules } from '../vocabulary';
import { checkDeclarations } from './declarations';
import {
  sideSchema as side,
  type Award,
  type ChiamataEntry,
  type DealEntry,
  type SheetDeclaration,
  type TrucoEntry,
} from './facts';
import { entryFits } from './fit';
import type { GameTerms } from './terms';
import { ASIDE_VALUES, readCount } from './typed-count';
import { isBlank, readThirds, readWhole } from './typed-number';

/** Vale cuatro, and one more for folding in the first trick. */
const MOST_FOR_A_HAND = 5;

const text = z.string().max(1000);
const unit = z.enum(SCORE_UNITS);
export const textBySide = z.array(text).min(2).max(5);

export const typedCountSchema = z.strictObject({
  unit,
  counts: textBySide,
  aside: z.literal(ASIDE_VALUES).nullable().default(null),
});
const typedChiamata = z.strictObject({
  kind: z.literal('chiamata'),
  caller: side.nullable(),
  /** The caller again, if alone. */
  partner: side.nullable(),
  bid: text,
  taken: text,
  unit,
});
const typedHand = z.strictObject({
  kind: z.literal('truco'),
  envido: textBySide,
  truco: textBySide,
});

export const typedDealSchema = z.discriminatedUnion('kind', [
  typedCountSchema.extend({ kind: z.literal('tresette') }),
  z.strictObject({ kind: z.literal('penalty'), offender: side }),
  typedChiamata,
  z.strictObject({ kind: z.literal('void') }),
  typedHand,
  z.strictObject({ kind: z.literal('stroke'), side, points: z.literal([1, -1]) }),
]);
export type TypedDeal = z.infer<typeof typedDealSchema>;

export function readDeal(
  typed: TypedDeal,
  declarations: readonly SheetDeclaration[],
  terms: GameTerms,
): DealEntry {
  checkDeclarations(declarations, terms.rules);
  const entry = entryOf(typed, [...declarations], terms);
  return entry && entryFits(entry, terms) ? entry : refuse('sheet.not-in-rules');
}

function entryOf(
  typed: TypedDeal,
  declarations: SheetDeclaration[],
  terms: GameTerms,
): DealEntry | null {
  const { rules } = terms;
  if (typed.kind === 'void' || typed.kind === 'stroke') return typed;
  if (typed.kind === 'penalty') return { ...typed, declarations };
  if (typed.kind === 'truco') return readHand(typed, rules.target);
  if (rules.game === 'truco') return null;
  if (typed.kind === 'chiamata') return readChiamata(typed, rules);

  const { taken, rounded } = readCount(typed, rules);
  return { kind: 'tresette', declarations, taken, ...(rounded && { rounded }) };
}

function readChiamata(typed: z.infer<typeof typedChiamata>, rules: TresetteRules): ChiamataEntry {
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

function readHand(typed: z.infer<typeof typedHand>, target: number): TrucoEntry {
  const envido = readAward(typed.envido, 'envido', target);
  const truco = readAward(typed.truco, 'truco', MOST_FOR_A_HAND);
  if (!envido && !truco) refuse('sheet.no-hand-winner', {}, 'truco.0');
  return { kind: 'truco', envido, truco };
}

/** Only one side scores an envido, and only one the hand. */
function readAward(texts: readonly string[], name: string, most: number): Award | null {
  const [award, second] = texts
    .map((typed, side) => ({
      side,
      points: isBlank(typed) ? 0 : readWhole(typed, `${name}.${side}`),
    }))
    .filter(({ points }) => points > 0);
  if (second) refuse('sheet.both-scored', {}, `${name}.${second.side}`);
  if (award && award.points > most) refuse('sheet.at-most', { most }, `${name}.${award.side}`);
  return award ?? null;
}
