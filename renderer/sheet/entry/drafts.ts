// A deal as it stands in the form, before it is sent.
import { shallowReactive } from 'vue';
import type { GameView, RowView } from '#club/sheets/view';
import type { Award, DealEntry } from '#engine/sheet/facts';
import type { TypedDeal } from '#engine/sheet/typed-deal';
import type { ScoreUnit } from '#engine/thirds';
import type { Scoring } from '#engine/vocabulary';
import { inUnit } from '../wording';

export type Draft<Kind extends TypedDeal['kind']> = Extract<TypedDeal, { kind: Kind }>;
export type OrdinaryDraft = Draft<'tresette' | 'chiamata' | 'truco'>;

/** The unit last chosen stays for the next deal and the next sheet. */
export const countingUnits = shallowReactive<Record<Scoring, ScoreUnit>>({
  'thirty-four': 'thirds',
  classic: 'points',
});

/** Empty, or holding what `row` has so far. */
export function draftOf({ terms, offers }: GameView, row: RowView | undefined): OrdinaryDraft {
  const { rules, sides } = terms;
  const entry: DealEntry | undefined = row?.entry;
  const bySide = (text: (side: number) => string): string[] =>
    Array.from({ length: sides }, (_, side) => text(side));

  if (rules.game === 'truco') {
    const hand = entry?.kind === 'truco' ? entry : undefined;
    const typed = (award?: Award | null): string[] =>
      bySide((side) => (award?.side === side ? String(award.points) : ''));
    return { kind: 'truco', envido: typed(hand?.envido), truco: typed(hand?.truco) };
  }

  const unit = countingUnits[rules.scoring];
  if (entry?.kind === 'chiamata') {
    const { caller, partner, bid, taken } = entry;
    return {
      kind: 'chiamata',
      caller,
      partner: partner ?? caller,
      bid: String(bid),
      taken: inUnit(taken, unit),
      unit,
    };
  }
  if (offers.bids)
    return { kind: 'chiamata', caller: null, partner: null, bid: '', taken: '', unit };

  const counted = entry?.kind === 'tresette' ? entry : undefined;
  const shownUnit = counted?.rounded ? 'points' : unit;
  const counts = bySide((side) =>
    counted?.taken ? inUnit(counted.taken[side] ?? 0, shownUnit) : '',
  );
  return { kind: 'tresette', unit: shownUnit, counts, aside: null };
}
