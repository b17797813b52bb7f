import type { Card } from '../../cards/card';
import type { SceneOf, SeatRole } from '../../game/scene';
import type { Seat } from '../../game/seats';
import { required } from '../../refusal';
import { sideCounts, tresetteScene, type SideCount } from '../tresette/scene';
import type { TresetteMove } from '../tresette/types';
import { bidThirds, isBidMade, takenByCallers, type ChiamataDeal } from './scoring';
import type { ChiamataPhase, ChiamataView } from './types';

type Said =
  | { readonly kind: 'bid'; readonly amount: number | null }
  | { readonly kind: 'called'; readonly card: Card };

type Count =
  | { readonly kind: 'void' }
  | {
      readonly kind: 'chiamata';
      readonly sides: readonly SideCount[];
      readonly deal: ChiamataDeal;
      readonly needed: number;
      readonly made: boolean;
    };

export type ChiamataScene = SceneOf<TresetteMove, Said, Count>;

const TASKS: Partial<Record<ChiamataPhase, ChiamataScene['task']>> = {
  auction: 'bid',
  calling: 'call',
};

export function chiamataScene(view: ChiamataView): ChiamataScene {
  const tricks = tresetteScene(view);
  return {
    ...tricks,
    task: TASKS[view.phase] ?? tricks.task,
    seats: tricks.seats.map((place, seat) => ({
      ...place,
      roles: [...place.roles, ...rolesOf(view, seat)],
      announcements: announcementsOf(view, seat),
    })),
    offers: tricks.offers.map((offer) => ({ ...offer, shows: null })),
    signs: [],
    contract: view.contract,
    count: countOf(view),
  };
}

function rolesOf({ contract, partner }: ChiamataView, seat: Seat): SeatRole[] {
  if (seat === contract?.caller) return [seat === partner ? 'alone' : 'caller'];
  return seat === partner ? ['partner'] : [];
}

/** The called card stays in view until the first trick is gathered. */
function announcementsOf({ auction, contract, tricks }: ChiamataView, seat: Seat): Said[] {
  const called = contract?.called ?? null;
  if (called !== null) {
    return tricks.length === 0 && seat === contract?.caller
      ? [{ kind: 'called', card: called }]
      : [];
  }
  const bid = auction.findLast((each) => each.seat === seat);
  return bid ? [{ kind: 'bid', amount: bid.amount }] : [];
}

/** Null until the deal is over. */
export function countOf(view: ChiamataView): Count | null {
  const { rules, contract } = view;
  if (view.phase !== 'over') return null;
  if (!contract) return { kind: 'void' };

  const sides = sideCounts(view);
  const { caller, bid } = contract;
  const partner = required(view.partner);
  const bySeat = sides.map((side) => side.taken);
  const deal = { caller, partner, bid, taken: takenByCallers(bySeat, caller, partner) };
  const needed = bidThirds(bid, rules.scoring);
  return { kind: 'chiamata', sides, deal, needed, made: isBidMade(deal, rules.scoring) };
}
