import type { TresetteEntry, TypedTresette } from '#engine/games/tresette/sheet';
import { formatInUnit } from '#engine/thirds';
import { kindOf } from '#engine/vocabulary';
import { t } from '@/app/words';
import { scoringOf } from '@/score/wording';
import type { Look } from '../look';
import { countLines } from './count-lines';
import { countingUnit } from './counting-unit';
import DeclarationButtons from './DeclarationButtons.vue';
import TresetteFields from './TresetteFields.vue';

export const tresette: Look<Extract<TypedTresette, { kind: 'tresette' }>> = {
  DealFields: TresetteFields,
  draftOf({ terms }, row) {
    const counted = row?.entry.kind === 'tresette' ? row.entry : undefined;
    const unit = counted?.rounded ? 'points' : countingUnit(terms.rules);
    const counts = Array.from({ length: terms.sides }, (_, side) =>
      counted?.taken ? formatInUnit(counted.taken[side] ?? 0, unit) : '',
    );
    return { kind: 'tresette', unit, counts, aside: null, ...answersIn(counted) };
  },
  hint({ terms, offers, lacking }, { unit }) {
    const isUnsettled =
      offers.questions.includes('lastTrick') && lacking?.every((each) => each === 0);
    if (isUnsettled) return t('house.sheet.both-out');
    if (terms.sides === 2) return t('sheet.entry.hints.one-count');
    const inWholePoints = scoringOf(terms.rules) === 'classic' && unit === 'points';
    return t(inWholePoints ? 'sheet.entry.hints.three-counts' : 'sheet.entry.hints.two-counts');
  },
  below: ({ offers }) => (offers.declarations.length > 0 ? DeclarationButtons : undefined),
  cardTable: {
    game: 'tresette',
    gathersTricks: true,
    hasCardAside: (rules) => kindOf(rules) === 'terziglio',
    countLines,
  },
};

function answersIn(entry: Extract<TresetteEntry, { kind: 'tresette' }> | undefined): object {
  const cappotto = entry?.taken?.includes(0) ? entry.cappotto !== undefined : null;
  return { cappotto, lastTrick: entry?.lastTrick ?? null };
}
