import type { Award, TypedTruco } from '#engine/games/truco/sheet';
import { t } from '@/app/words';
import type { Look } from '../look';
import { countLines } from './count-lines';
import StrokeButtons from './StrokeButtons.vue';
import TrucoFields from './TrucoFields.vue';
import TrucoTally from './TrucoTally.vue';

export const truco: Look<Extract<TypedTruco, { kind: 'truco' }>> = {
  DealFields: TrucoFields,
  draftOf({ terms }, row) {
    const hand = row?.entry.kind === 'truco' ? row.entry : undefined;
    const typed = (award?: Award | null): string[] =>
      Array.from({ length: terms.sides }, (_, side) =>
        award?.side === side ? String(award.points) : '',
      );
    const hasFlor = hand?.flor !== undefined || (terms.rules.game === 'truco' && terms.rules.flor);
    const flor = hasFlor && { flor: typed(hand?.flor) };
    return { kind: 'truco', envido: typed(hand?.envido), ...flor, truco: typed(hand?.truco) };
  },
  hint: () => t('sheet.entry.hints.truco'),
  below: (_, correcting) => (correcting ? undefined : StrokeButtons),
  Tally: TrucoTally,
  cardTable: {
    game: 'truco',
    gathersTricks: false,
    countLines: (count, { earlierHands }, seatName, sideName) =>
      countLines(count.kind === 'hand' ? count.hands : [], earlierHands !== null, {
        seatName,
        sideName,
      }),
  },
};
