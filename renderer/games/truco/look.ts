import type { Award, TypedTruco } from '#engine/games/truco/sheet';
import { t } from '@/app/words';
import type { Look } from '../look';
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
    return { kind: 'truco', envido: typed(hand?.envido), truco: typed(hand?.truco) };
  },
  hint: () => t('sheet.entry.hints.truco'),
  below: (_, correcting) => (correcting ? undefined : StrokeButtons),
  Tally: TrucoTally,
  cardTable: {
    game: 'truco',
    gathersTricks: false,
    countLines(count, { envido }, seatName) {
      const outcome = count.kind === 'hand' ? count.outcome : null;
      const awarded = (key: MessageKey, won: { winner: number; points: number }): string =>
        t(key, { name: seatName(won.winner), count: won.points });
      const counts = envido?.counts
        ?.filter((count) => count !== null)
        .toSorted((a, b) => b - a)
        .join('–');
      return [
        envido && awarded('play.notes.envido', envido) + (counts ? ` (${counts})` : ''),
        outcome && awarded(`play.count.by.${outcome.by}`, outcome),
      ].filter((line) => line !== null);
    },
  },
};
