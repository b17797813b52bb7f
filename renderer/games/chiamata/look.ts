import type { TypedChiamata } from '#engine/games/chiamata/sheet';
import { formatInUnit } from '#engine/thirds';
import { t } from '@/app/words';
import type { Look } from '../look';
import { countingUnit } from '../tresette/counting-unit';
import ChiamataFields from './ChiamataFields.vue';

export const chiamata: Look<Extract<TypedChiamata, { kind: 'chiamata' }>> = {
  DealFields: ChiamataFields,
  draftOf({ terms }, row) {
    const unit = countingUnit(terms.rules);
    const held = row?.entry.kind === 'chiamata' ? row.entry : undefined;
    return {
      kind: 'chiamata',
      caller: held?.caller ?? null,
      partner: held?.partner ?? held?.caller ?? null,
      bid: `${held?.bid ?? ''}`,
      taken: held ? formatInUnit(held.taken, unit) : '',
      unit,
    };
  },
  otherDeal: { label: 'sheet.entry.void', deal: { kind: 'void' } },
  cardTable: {
    game: 'tresette',
    gathersTricks: true,
    countLines(count, _, seatName) {
      if (count.kind !== 'chiamata') return [t('play.count.void')];
      const { caller, partner, taken } = count.deal;
      const who = caller === partner ? 'alone' : 'together';
      const names = { caller: seatName(caller), partner: seatName(partner) };
      const took = t(`play.count.${who}`, { ...names, taken, needed: count.needed });
      return [`${took} ${t(count.made ? 'play.count.made' : 'play.count.short')}`];
    },
  },
};
