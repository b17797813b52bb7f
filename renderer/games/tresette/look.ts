import type { TypedTresette } from '#engine/games/tresette/sheet';
import { formatInUnit } from '#engine/thirds';
import { kindOf } from '#engine/vocabulary';
import { t } from '@/app/words';
import { scoringOf } from '@/score/wording';
import type { Look } from '../look';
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
    return { kind: 'tresette', unit, counts, aside: null };
  },
  hint({ terms }, { unit }) {
    if (terms.sides === 2) return t('sheet.entry.hints.one-count');
    const inWholePoints = scoringOf(terms.rules) === 'classic' && unit === 'points';
    return t(inWholePoints ? 'sheet.entry.hints.three-counts' : 'sheet.entry.hints.two-counts');
  },
  below: ({ offers }) => (offers.declarations.length > 0 ? DeclarationButtons : undefined),
  cardTable: {
    game: 'tresette',
    gathersTricks: true,
    hasCardAside: (rules) => kindOf(rules) === 'terziglio',
    countLines: ({ kind }) => (kind === 'declared' ? [t('play.count.declared')] : []),
  },
};
