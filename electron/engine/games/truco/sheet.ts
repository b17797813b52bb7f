import { z } from 'zod';
import { sideSchema as side, textBySide, type Sheet } from '../../game/sheet';
import { creditTo } from '../../game/totals';
import { sum } from '../../lists';
import { message, refuse } from '../../refusal';
import { isBlank, readWhole } from '../../typed-number';
import { faltaPoints, FLOR } from './scoring';
import { DUELS, hasPicaPica } from './sides';
import type { TrucoRules } from './vocabulary';

/** Vale cuatro, and one more for folding in the first trick. */
const MOST_FOR_A_HAND = 5;
/** Envido, envido, real envido. */
const LONGEST_CHAIN = 7;
/** Beyond the falta: a contraflor, and two more flores on the side. */
const MOST_FOR_A_FLOR = 12;
/** In the order in which they are credited. */
const PARTS = ['envido', 'flor', 'truco'] as const;

const award = z.strictObject({ side, points: z.int().min(1) });
export type Award = z.infer<typeof award>;

/** A mark added to the tally, or rubbed out. It is no hand, so the dealer stays. */
const stroke = z.strictObject({ kind: z.literal('stroke'), side, points: z.literal([1, -1]) });

/** The points as won; the sheet cuts them to the target. */
const handAwards = z.strictObject({
  envido: award.nullable(),
  flor: award.optional(),
  truco: award.nullable(),
});
export type HandAwards = z.infer<typeof handAwards>;

const entrySchemas = [
  handAwards.extend({
    kind: z.literal('truco'),
    /** In a pica-pica: the deal's hands for two before this one. */
    earlier: z
      .array(handAwards)
      .max(DUELS - 1)
      .optional(),
  }),
  stroke,
];
export type TrucoEntry = z.infer<(typeof entrySchemas)[number]>;

const typedSchemas = [
  z.strictObject({
    kind: z.literal('truco'),
    envido: textBySide,
    flor: textBySide.optional(),
    /** Begins a row of three hands for two. */
    picaPica: z.boolean().optional(),
    truco: textBySide,
  }),
  stroke,
];
export type TypedTruco = z.infer<(typeof typedSchemas)[number]>;

export const trucoSheet = {
  entrySchemas,
  typedSchemas,
  entryKinds: () => ['truco', 'stroke'],
  fits: (entry, { sides }) => awardsOf(entry).every((won) => won.side < sides),

  read(typed, { rules, seats }, { held, totals, wouldEndGame }): TrucoEntry {
    if (typed.kind === 'stroke') {
      if (held?.kind === 'truco' && !held.truco) refuse('sheet.hand-unfinished');
      if ((totals[typed.side] ?? 0) + typed.points < 0) refuse('sheet.nothing-to-rub-out');
      return typed;
    }
    const envido = readAward(typed.envido, 'envido', Math.max(rules.target, LONGEST_CHAIN));
    const truco = readAward(typed.truco, 'truco', MOST_FOR_A_HAND);
    const flor = readAward(typed.flor ?? [], 'flor', rules.target + MOST_FOR_A_FLOR);
    const before = held?.kind === 'truco' ? held : undefined;
    // What is typed over a pica-pica is its latest hand, and the others stand.
    if (typed.picaPica && !hasPicaPica(rules, seats)) refuse('truco.no-pica-pica', {}, 'picaPica');
    const hands = before?.earlier ?? (typed.picaPica ? [] : undefined);
    const earlier = hands && { earlier: hands };
    const hand = { kind: 'truco', ...earlier, envido, ...(flor && { flor }), truco } as const;

    if (flor) {
      const field = `flor.${flor.side}`;
      if (!rules.flor && !before?.flor) refuse('move.no-flor', {}, field);
      if (envido) refuse('move.envido-after-flor', {}, `envido.${envido.side}`);
      // The card table writes a last flor as it was cut to the target.
      if (flor.points < FLOR && !wouldEndGame({ ...hand, truco: null })) {
        refuse('truco.small-flor', { least: FLOR }, field);
      }
    }
    // A hand has a winner, unless its envido or flor has ended the game.
    const hasEnded = (envido ?? flor) !== null && wouldEndGame(hand);
    if (!truco && !hasEnded) refuse('sheet.no-hand-winner', {}, 'truco.0');
    return hand.earlier && !wouldEndGame(hand) ? withNextDuel(hand.earlier, hand) : hand;
  },

  credits: (entry, { sides }) =>
    awardsOf(entry).map((won) => creditTo(won.side, won.points, sides)),
  progress(entry) {
    if (entry.kind === 'stroke') return 'mark';
    const isLastHand = !entry.earlier || entry.earlier.length === DUELS - 1;
    return isLastHand && entry.truco ? 'counted' : 'open';
  },
  notes(entry, side) {
    const notes = PARTS.flatMap((part) => {
      const won = handsOf(entry).flatMap((hand) => (hand[part]?.side === side ? hand[part] : []));
      const points = sum(won.map((each) => each.points));
      return points > 0 ? message(`sheet.paper.${part}`, { points }) : [];
    });
    const isPicaPica = entry.kind === 'truco' && entry.earlier && notes.length > 0;
    return isPicaPica ? [message('truco.sheet.pica-pica'), ...notes] : notes;
  },
  offers: ({ rules, target, seats }, totals) => ({
    questions: hasPicaPica(rules, seats) ? ['picaPica'] : [],
    falta: totals && target !== null ? faltaPoints(totals, { ...rules, target }) : null,
  }),

  stopsAtTarget: true,
  readScore: readWhole,

  dealWord: 'hand',
  slipRows: () => null,
  blankSheet: () => ({ tallies: [message('paper.malas'), message('paper.buenas')] }),
} satisfies Sheet<TrucoRules, TrucoEntry, TypedTruco>;

/** The three hands of a pica-pica share a row, which stays open until the last is written. */
function withNextDuel(earlier: HandAwards[], { envido, flor, truco }: HandAwards): TrucoEntry {
  const latest = { envido, ...(flor && { flor }), truco };
  return earlier.length === DUELS - 1
    ? { kind: 'truco', earlier, ...latest }
    : { kind: 'truco', earlier: [...earlier, latest], envido: null, truco: null };
}

function handsOf(entry: TrucoEntry): readonly HandAwards[] {
  return entry.kind === 'stroke' ? [] : [...(entry.earlier ?? []), entry];
}

function awardsOf(entry: TrucoEntry): Award[] {
  if (entry.kind === 'stroke') return [entry];
  return handsOf(entry).flatMap((hand) => PARTS.flatMap((part) => hand[part] ?? []));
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
