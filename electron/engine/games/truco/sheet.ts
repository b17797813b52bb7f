import { z } from 'zod';
import { sideSchema as side, textBySide, type Sheet } from '../../game/sheet';
import { creditTo } from '../../game/totals';
import { message, refuse } from '../../refusal';
import { isBlank, readWhole } from '../../typed-number';
import { faltaPoints } from './scoring';
import type { TrucoRules } from './vocabulary';

/** Vale cuatro, and one more for folding in the first trick. */
const MOST_FOR_A_HAND = 5;
/** In the order in which they are credited. */
const PARTS = ['envido', 'truco'] as const;

const award = z.strictObject({ side, points: z.int().min(1) });
export type Award = z.infer<typeof award>;

/** A mark added to the tally, or rubbed out. It is no hand, so the dealer stays. */
const stroke = z.strictObject({ kind: z.literal('stroke'), side, points: z.literal([1, -1]) });

const entrySchemas = [
  /** The points as won; the sheet cuts them to the target. */
  z.strictObject({ kind: z.literal('truco'), envido: award.nullable(), truco: award.nullable() }),
  stroke,
];
export type TrucoEntry = z.infer<(typeof entrySchemas)[number]>;

const typedSchemas = [
  z.strictObject({ kind: z.literal('truco'), envido: textBySide, truco: textBySide }),
  stroke,
];
export type TypedTruco = z.infer<(typeof typedSchemas)[number]>;

export const trucoSheet = {
  entrySchemas,
  typedSchemas,
  entryKinds: () => ['truco', 'stroke'],
  fits: (entry, { sides }) => awardsOf(entry).every((won) => won.side < sides),

  read(typed, { rules }, { held, totals, wouldEndGame }): TrucoEntry {
    if (typed.kind === 'stroke') {
      if (held?.kind === 'truco' && !held.truco) refuse('sheet.hand-unfinished');
      if ((totals[typed.side] ?? 0) + typed.points < 0) refuse('sheet.nothing-to-rub-out');
      return typed;
    }
    const envido = readAward(typed.envido, 'envido', rules.target);
    const truco = readAward(typed.truco, 'truco', MOST_FOR_A_HAND);
    const hand = { kind: 'truco', envido, truco } as const;
    // A hand has a winner, unless its envido has ended the game.
    if (!truco && !(envido && wouldEndGame(hand))) refuse('sheet.no-hand-winner', {}, 'truco.0');
    return hand;
  },

  credits: (entry, { sides }) =>
    awardsOf(entry).map((won) => creditTo(won.side, won.points, sides)),
  progress: (entry) => (entry.kind === 'stroke' ? 'mark' : entry.truco ? 'counted' : 'open'),
  notes: (entry, side) =>
    PARTS.flatMap((part) => {
      const won = entry.kind === 'truco' ? entry[part] : null;
      return won?.side === side ? message(`sheet.paper.${part}`, { points: won.points }) : [];
    }),
  offers: ({ target }, totals) => ({
    falta: totals && target !== null ? faltaPoints(totals, target) : null,
  }),

  stopsAtTarget: true,
  readScore: readWhole,

  dealWord: 'hand',
  slipRows: () => null,
  blankSheet: () => ({ tallies: [message('paper.malas'), message('paper.buenas')] }),
} satisfies Sheet<TrucoRules, TrucoEntry, TypedTruco>;

function awardsOf(entry: TrucoEntry): Award[] {
  return entry.kind === 'stroke' ? [entry] : PARTS.flatMap((part) => entry[part] ?? []);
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
