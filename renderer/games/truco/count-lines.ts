// The count of a hand in words, and of a pica-pica a line to each hand.
import type { Contest, HandCount } from '#engine/games/truco/scene';
import { dotted, t } from '@/app/words';

interface TableNames {
  seatName(seat: number): string;
  sideName(side: number): string;
}

export function countLines(
  hands: readonly HandCount[],
  isPicaPica: boolean,
  names: TableNames,
): string[] {
  if (!isPicaPica) return hands.flatMap((hand) => awardsIn(hand, names.sideName));
  return hands.map((hand) => {
    const playerOf = (side: number): string =>
      names.seatName(hand.seats.find((seat) => seat % hand.seats.length === side) ?? side);
    return `${hand.seats.map(names.seatName).join(' – ')}. ${dotted(awardsIn(hand, playerOf))}`;
  });
}

function awardsIn(
  { envido, flor, outcome }: HandCount,
  nameOf: (side: number) => string,
): string[] {
  const awarded = (key: MessageKey, won: { winner: number; points: number }): string =>
    t(key, { name: nameOf(won.winner), count: won.points });
  return [
    envido && awarded('play.notes.envido', envido) + statedIn(envido),
    flor && awarded('truco.notes.flor', flor) + statedIn(flor),
    outcome && awarded(`play.count.by.${outcome.by}`, outcome),
  ].filter((line) => line !== null);
}

function statedIn({ said }: Contest): string {
  const counts = said.flatMap(({ count }) => count ?? []).sort((a, b) => b - a);
  return counts.length > 0 ? ` (${counts.join('–')})` : '';
}
