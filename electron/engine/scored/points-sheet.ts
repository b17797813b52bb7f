// The sheet of any game whose deal is a whole number for each side.
import { z } from 'zod';
import { rowsToReach, sideSchema, textBySide, type GameTerms, type Sheet } from '../game/sheet';
import { addTotals, creditTo, highestFinal, type Totals } from '../game/totals';
import { sum } from '../lists';
import { message, refuse, type Message } from '../refusal';
import { isBlank, readSigned, readWhole } from '../typed-number';
import { MAX_SCORE, type Direction, type Goal, type NamedRules } from '../vocabulary';

export interface ScoredRules extends NamedRules {
  readonly sides: number;
  readonly ends: Goal;
  readonly deals: number;
}

/** What a deal holds. */
export interface DealPoints {
  /** The points that the sides share out; null where each may make any. */
  readonly share: number | null;
  /** Where they share none, what a poor deal gives them all together. It sizes a slip. */
  readonly usual?: number;
  readonly negative?: boolean;
  /** Further points, which one side at most may win. */
  readonly bonus?: { readonly name: Message; readonly points: number };
}

const DEALS_WHEN_UNKNOWN = 16;

const bonus = sideSchema.nullable();
const entrySchema = z.strictObject({
  kind: z.literal('points'),
  points: z.array(z.int().min(-MAX_SCORE).max(MAX_SCORE)),
  bonus,
});
export type PointsEntry = z.infer<typeof entrySchema>;

const typedSchema = z.strictObject({
  kind: z.literal('points'),
  counts: textBySide,
  bonus: bonus.default(null),
});
export type TypedPoints = z.infer<typeof typedSchema>;

export type PointsSheet<R extends ScoredRules> = Sheet<R, PointsEntry, TypedPoints> & {
  readonly typedSchemas: readonly (typeof typedSchema)[];
};

export function pointsSheet<R extends ScoredRules>(
  dealOf: (rules: R) => DealPoints,
  directionOf: (rules: R) => Direction,
): PointsSheet<R> {
  return {
    entrySchemas: [entrySchema],
    typedSchemas: [typedSchema],
    entryKinds: () => ['points'],
    fits: (entry, { rules, sides }) =>
      entry.points.length === sides &&
      (entry.bonus === null || (entry.bonus < sides && dealOf(rules).bonus !== undefined)),
    read: ({ counts, bonus }, { rules }) => ({
      kind: 'points',
      points: readPoints(counts, dealOf(rules)),
      bonus,
    }),
    credits: ({ points, bonus }, { rules, sides }) => [
      bonus === null
        ? points
        : addTotals(points, creditTo(bonus, dealOf(rules).bonus?.points ?? 0, sides)),
    ],
    notes(entry, side, rules) {
      const { bonus } = dealOf(rules);
      return bonus && entry.bonus === side ? [bonus.name] : [];
    },
    offers({ rules, sides }) {
      const deal = dealOf(rules);
      const isShared = deal.share !== null;
      return { points: { hint: hintFor(deal, sides), isShared, bonus: deal.bonus?.name ?? null } };
    },

    mayBeNegative: (rules) => dealOf(rules).negative === true,
    readScore: (text, field, rules) => readerFor(dealOf(rules))(text, field),
    checkScores(scores, terms, fieldOf) {
      // Where the lowest wins, the others' totals grow for as long as it is shared.
      if (directionOf(terms.rules) === 'lower') return;
      checkWithinReach(scores, dealOf(terms.rules), terms, fieldOf);
    },
    leastInDeal: (rules) => dealOf(rules).share,

    dealWord: 'deal',
    slipRows(rules, sides) {
      const { share, usual } = dealOf(rules);
      const perDeal = share ?? usual ?? (sides * rules.target) / DEALS_WHEN_UNKNOWN;
      return rules.ends === 'deals' ? rules.deals : rowsToReach(rules.target, sides, perDeal);
    },
    blankSheet: (rules) => ({
      ofDeal: [message('paper.dealer')],
      ofSide: [
        message('paper.columns.points'),
        ...[dealOf(rules).bonus?.name ?? []].flat(),
        message('paper.total'),
      ],
    }),
    fillCounts: ({ counts }, rules) => readPoints(counts, dealOf(rules)),
  };
}

function readerFor({ negative }: DealPoints): typeof readWhole {
  return negative ? readSigned : readWhole;
}

/** Where the sides share a total, one may be left blank; and any number, once it is all taken. */
function readPoints(counts: readonly string[], deal: DealPoints): number[] {
  const { share } = deal;
  const fieldOf = (side: number): string => `counts.${side}`;
  const points = counts.map((text, side) =>
    share !== null && isBlank(text) ? 0 : readerFor(deal)(text, fieldOf(side)),
  );
  const counted = sum(points);
  if (share === null || counted === share) return points;

  const [blank, another] = counts.flatMap((text, side) => (isBlank(text) ? side : []));
  if (counted > share || blank === undefined) {
    const lastTyped = counts.findLastIndex((text) => !isBlank(text));
    refuse('sheet.wrong-share', { counted, whole: share }, fieldOf(lastTyped));
  }
  if (another !== undefined) refuse('sheet.empty', {}, fieldOf(blank));
  return points.with(blank, share - counted);
}

function hintFor({ share, negative }: DealPoints, sides: number): Message {
  if (share === null) return message(`sheet.entry.hints.${negative ? 'signed' : 'any-points'}`);
  return message(`sheet.entry.hints.${sides === 2 ? 'share-of-two' : 'share'}`, { share });
}

function checkWithinReach(
  scores: Totals,
  { share, bonus }: DealPoints,
  terms: GameTerms,
  fieldOf: (side: number) => string,
): void {
  const score = Math.max(...scores);
  if (share === null || score <= highestFinal(scores, share + (bonus?.points ?? 0), terms)) return;
  refuse('sheet.out-of-reach', { score, count: score }, fieldOf(scores.lastIndexOf(score)));
}
