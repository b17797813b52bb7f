import type { Seat } from '#engine/game/seats';
import type { DealCount, Scene } from '#engine/games/played';
import { formatThirds } from '#engine/thirds';
import { t } from '@/app/words';

type SeatName = (seat: Seat) => string;

export function sideNameIn({ seats }: Scene, wanted: number, seatName: SeatName): string {
  return seats.flatMap(({ side }, seat) => (side === wanted ? seatName(seat) : [])).join(' / ');
}

/** Whatever settled the deal other than its cards. */
export function countLines(count: DealCount, scene: Scene, seatName: SeatName): string[] {
  const said = (key: KeyUnder<'house.count'>, side: number | null, params = {}): string[] =>
    side === null
      ? []
      : [t(`house.count.${key}`, { name: sideNameIn(scene, side, seatName), ...params })];
  if (count.kind === 'declared') return [t('play.count.declared')];
  if (count.kind === 'claimed') {
    const { claim, taken } = count;
    const figures = { taken: formatThirds(taken), lacked: formatThirds(claim.lacked) };
    return said(claim.right ? 'right-claim' : 'wrong-claim', claim.side, figures);
  }
  if (count.kind !== 'piles') return [];
  const { cappotto, wonByLastTrick } = count;
  return [
    ...(cappotto ? said(`cappotto-${cappotto.reward}`, cappotto.side) : []),
    ...said('both-out', wonByLastTrick),
  ];
}
