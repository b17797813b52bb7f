import { z } from 'zod';
import { rowsToReach, sideSchema as side, type GameTerms, type Sheet } from '../../game/sheet';
import { creditTo, highestFinal, type Totals } from '../../game/totals';
import { sum, zeros } from '../../lists';
import { message, refuse, type Message } from '../../refusal';
import { formatThirds, pointsToThirds, THIRDS_PER_POINT } from '../../thirds';
import { readThirds } from '../../typed-number';
import { winnerByClaim } from './claim';
import { sidesIn } from './rules';
import {
  ACE_THIRDS,
  CAPPOTTO_POINTS,
  creditCounted,
  lastTrickDecides,
  roundTaken,
  thirdsInDeal,
  wholePile,
  winnerAfter,
} from './scoring';
import {
  checkDeclarations,
  declarationSchema,
  declaredThirds,
  offeredDeclarations,
} from './sheet-declarations';
import { answersSchema, questionsUnder, readAnswers, withWhatCountTells } from './sheet-questions';
import { ASIDE_VALUES, readCount, readPile, typedCountSchema } from './typed-count';
import type { TresetteRules } from './vocabulary';

/** In the order in which they were made, since one of them may end the game. */
const declarations = z.array(declarationSchema);

const entrySchemas = [
  z.strictObject({
    kind: z.literal('tresette'),
    declarations,
    /** Thirds taken by each side, before any rounding; null until the deal has been counted. */
    taken: z.array(z.int().min(0)).nullable(),
    /** Counted in whole points, so that `taken` lacks the odd thirds. */
    rounded: z.boolean().optional(),
    /** The side that took every trick, and the side that took the last, where the house asks. */
    cappotto: side.optional(),
    lastTrick: side.optional(),
    /** Made at the card table, in place of the count. */
    claim: z.strictObject({ side, right: z.boolean() }).optional(),
  }),
  /** The whole deal goes to the other side. */
  z.strictObject({ kind: z.literal('penalty'), declarations, offender: side }),
];
export type TresetteEntry = z.infer<(typeof entrySchemas)[number]>;

const typedSchemas = [
  typedCountSchema.extend({ kind: z.literal('tresette'), ...answersSchema.shape }),
  z.strictObject({ kind: z.literal('penalty'), offender: side }),
];
export type TypedTresette = z.infer<(typeof typedSchemas)[number]>;

/** Four aces, four 2s and four 3s, and with them all four napoletane. */
const MOST_DECLARED = { 'thirty-four': pointsToThirds(12), classic: pointsToThirds(24) };

export const tresetteSheet = {
  entrySchemas,
  typedSchemas,
  entryKinds: (sides) => (sides === 2 ? ['tresette', 'penalty'] : ['tresette']),
  fits: (entry, { sides }) =>
    sidesNamed(entry).every((named = 0) => named < sides) &&
    (entry.kind === 'penalty' || (entry.taken?.length ?? sides) === sides),

  read(typed, { rules }, { held, totals }): TresetteEntry {
    const declarations = held?.declarations ?? [];
    checkDeclarations(declarations, rules);
    // A correction further up can leave both sides out after a deal whose last trick was not asked.
    if (lastTrickDecides(totals, rules)) refuse('house.last-trick-before');
    if (typed.kind === 'penalty') return { ...typed, declarations };
    const { taken, rounded } = readCount(typed, rules);
    const answers = readAnswers(typed, { taken, declarations, totals }, rules);
    return { kind: 'tresette', declarations, taken, ...(rounded && { rounded }), ...answers };
  },

  credits(entry, { rules, sides }) {
    const declared = entry.declarations.map((made) =>
      creditTo(made.side, declaredThirds(made.name), sides),
    );
    if (entry.kind === 'penalty') {
      const taken = creditTo(1 - entry.offender, thirdsInDeal(rules), sides);
      return [...declared, creditCounted({ taken }, rules)];
    }
    const { taken, claim } = entry;
    if (taken)
      return [...declared, creditCounted(withWhatCountTells({ ...entry, taken }, rules), rules)];
    return claim ? [...declared, zeros(sides)] : declared;
  },
  winnerAfter(entry, totals, rules) {
    const deal = entry?.kind === 'tresette' ? entry : undefined;
    if (deal?.claim) return winnerByClaim(deal.claim);
    return winnerAfter(
      deal?.taken ? withWhatCountTells({ ...deal, taken: deal.taken }, rules) : {},
      totals,
      rules,
    );
  },

  progress: (entry) =>
    entry.kind === 'tresette' && !entry.taken && !entry.claim ? 'open' : 'counted',
  notes,
  offers: ({ rules }) => ({
    questions: questionsUnder(rules),
    declarations: offeredDeclarations(rules).map((name) => ({
      name,
      thirds: declaredThirds(name),
    })),
    deal: { thirds: thirdsInDeal(rules), pile: wholePile(rules) },
    asides: rules.variant === 'terziglio' ? ASIDE_VALUES : [],
  }),

  readScore(text, field, { scoring }, unit) {
    const thirds = readThirds(text, unit, field);
    const isWhole = thirds % THIRDS_PER_POINT === 0;
    return scoring === 'classic' && !isWhole ? refuse('sheet.whole-points', {}, field) : thirds;
  },
  checkScores,
  doubtAbout: (scores, rules) =>
    lastTrickDecides(scores, rules) ? 'house.both-out-on-slip' : null,
  leastInDeal,

  dealWord: 'deal',
  slipRows(rules, sides) {
    // Between three, the card aside and each side's rounding take more from a deal.
    const lost = sides > 2 ? 2 : 0;
    return rowsToReach(
      rules.target,
      sides,
      Math.floor(thirdsInDeal(rules) / THIRDS_PER_POINT) - lost,
    );
  },
  blankSheet: () => ({
    ofDeal: [message('paper.dealer')],
    ofSide: [message('paper.taken'), message('paper.declared'), message('paper.total')],
  }),

  fillCounts: (typed, rules) => readCount(typed, rules).taken,
  countPile: readPile,
  declare(held, { side, name, made }, rules): TresetteEntry | null {
    const before = held ?? { kind: 'tresette', declarations: [], taken: null };
    const isSame = (other: typeof declared): boolean => other.name === name && other.side === side;
    const declared = declarationSchema.parse({ side, name });
    if (before.declarations.some(isSame) === made) return held ?? null;

    const others = before.declarations.filter((other) => !isSame(other));
    const entry = { ...before, declarations: made ? [...others, declared] : others };
    checkDeclarations(entry.declarations, rules);
    const isEmpty =
      entry.kind === 'tresette' && !entry.taken && !entry.claim && entry.declarations.length === 0;
    return isEmpty ? null : entry;
  },
  claimable: (rules) => thirdsInDeal(rules),
  hasClaims: ({ claims }) => claims,
  // Terziglio's card aside is worth whatever the three counts leave of the deal.
  aside(entry, rules) {
    if (rules.variant !== 'terziglio' || entry.kind !== 'tresette') return null;
    return entry.taken && !entry.rounded ? thirdsInDeal(rules) - sum(entry.taken) : null;
  },
  feats: (entry, side) => ({
    declarations: entry.declarations.filter((made) => made.side === side).length,
    whitewashes: Number(isWhitewash(entry, side)),
  }),
} satisfies Sheet<TresetteRules, TresetteEntry, TypedTresette>;

function sidesNamed(entry: TresetteEntry): (number | undefined)[] {
  const others =
    entry.kind === 'penalty'
      ? [entry.offender]
      : [entry.cappotto, entry.lastTrick, entry.claim?.side];
  return [...entry.declarations.map((made) => made.side), ...others];
}

function notes(entry: TresetteEntry, side: number, rules: TresetteRules): Message[] {
  const declared = entry.declarations
    .filter((made) => made.side === side)
    .map(({ name }) => message(`sheet.declared.${name}`));
  if (entry.kind === 'penalty') {
    return side === entry.offender ? [message('sheet.paper.penalty'), ...declared] : declared;
  }
  const count = entry.rounded ? undefined : entry.taken?.[side];
  const { taken, lastTrick, claim } = entry;
  const cappotto = taken && withWhatCountTells({ ...entry, taken }, rules).cappotto;
  return [
    ...(count === undefined ? [] : [message('sheet.thirds', { count })]),
    ...declared,
    ...(cappotto === side ? [message('sheet.paper.cappotto')] : []),
    ...(lastTrick === side && cappotto !== side ? [message('house.sheet.last-trick')] : []),
    ...(claim?.side === side
      ? [message(`house.sheet.${claim.right ? 'right' : 'wrong'}-claim`)]
      : []),
  ];
}

/** It catches a slip of the finger, and thirds typed as points. */
function checkScores(
  scores: Totals,
  terms: GameTerms<TresetteRules>,
  fieldOf: (side: number) => string,
): void {
  const { rules } = terms;
  const bonus = rules.cappotto === 'bonus' ? pointsToThirds(CAPPOTTO_POINTS) : 0;
  const oneDeal =
    thirdsInDeal(rules) + bonus + (rules.declarations ? MOST_DECLARED[rules.scoring] : 0);
  const highest = Math.max(...scores);
  if (highest > highestFinal(scores, oneDeal, terms)) {
    const field = fieldOf(scores.lastIndexOf(highest));
    refuse('sheet.too-high', { score: formatThirds(highest) }, field);
  }
}

/** With the best card aside, and the most thirds lost to rounding or to the side that is behind. */
function leastInDeal(rules: TresetteRules): number {
  const sides = sidesIn(rules);
  const shared = thirdsInDeal(rules, rules.variant === 'terziglio' ? ACE_THIRDS : 0);
  if (rules.credit !== 'both') return roundTaken(Math.ceil(shared / sides), rules.scoring);
  if (rules.scoring !== 'classic') return shared;
  return pointsToThirds(Math.ceil((shared - sides * (THIRDS_PER_POINT - 1)) / THIRDS_PER_POINT));
}

function isWhitewash(entry: TresetteEntry, side: number): boolean {
  if (entry.kind !== 'tresette' || !entry.taken) return false;
  return entry.taken.every((thirds, other) => other === side || thirds < THIRDS_PER_POINT);
}
