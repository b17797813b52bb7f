import { sideOfSeat, type Seat } from '../game/seats';
import { sum } from '../lists';
import { required } from '../refusal';
import { THIRDS_PER_POINT } from '../thirds';
import { bidThirds, isBidMade } from '../tresette/chiamata-scoring';
import { pilesOf, takenByCallers } from '../tresette/count';
import { declarationsIn } from '../tresette/declarations';
import { formatMove } from '../tresette/notation';
import { ACE_THIRDS, FIGURE_THIRDS, countPile, declarationThirds } from '../tresette/scoring';
import type { Declared, TresetteMove, TresettePhase, TresetteView } from '../tresette/types';
import type { Announcement, DealCount, Offer, Scene, SeatRole, SideCount } from './scene';

const TASKS: Record<TresettePhase, Scene['task']> = {
  auction: 'bid',
  calling: 'call',
  declaring: 'declare',
  playing: 'play',
  over: null,
};

export function tresetteScene(view: TresetteView): Scene {
  return {
    toAct: view.toAct,
    task: TASKS[view.phase],
    seats: view.handSizes.map((handSize, seat) => ({
      side: sideOfSeat(view.rules, seat),
      handSize,
      tricksWon: view.tricks.filter((trick) => trick.winner === seat).length,
      roles: rolesOf(view, seat),
      announcements: announcementsOf(view, seat),
    })),
    hand: view.hand.map((card) => ({ card, text: formatMove({ kind: 'play', card }) })),
    offers: view.legalMoves.map((move) => offerOf(view, move)),
    trick: view.trick,
    tricksPlayed: view.tricks.length,
    openTricks: [],
    lastTrick: view.tricks.at(-1) ?? null,
    stockSize: view.stockSize,
    aside: view.aside,
    contract: view.contract,
    worth: null,
    envido: null,
    ownEnvido: null,
    totals: view.totals,
    count: view.phase === 'over' ? countOf(view) : null,
  };
}

function rolesOf({ dealer, contract, partner }: TresetteView, seat: Seat): SeatRole[] {
  const roles: SeatRole[] = seat === dealer ? ['dealer'] : [];
  if (seat === contract?.caller) roles.push(seat === partner ? 'alone' : 'caller');
  else if (seat === partner) roles.push('partner');
  return roles;
}

function announce({ declaration, kind, cards }: Declared): NonNullable<Offer['shows']> {
  return { kind: 'declared', declaration, size: kind, cards, thirds: declarationThirds(kind) };
}

/** What was said before the first card stays in view until the first trick is gathered. */
function announcementsOf(view: TresetteView, seat: Seat): Announcement[] {
  const isFirstTrick = view.tricks.length === 0;
  const said: Announcement[] = view.declarations
    .filter((declared) => declared.seat === seat)
    .map((declared) => announce(isFirstTrick ? declared : { ...declared, cards: [] }));

  const bid = view.auction.findLast((each) => each.seat === seat);
  const called = view.contract?.called ?? null;
  if (bid && called === null) said.push({ kind: 'bid', amount: bid.amount });
  if (called !== null && isFirstTrick && seat === view.contract?.caller) {
    said.push({ kind: 'called', card: called });
  }

  const latestDraws = view.draws.slice(2 * (view.tricks.length - 1));
  const drawn = latestDraws.find((draw) => draw.seat === seat)?.card ?? null;
  if (drawn !== null) said.push({ kind: 'drew', card: drawn });
  return said;
}

function offerOf(view: TresetteView, move: TresetteMove): Offer {
  const text = formatMove(move);
  if (move.kind !== 'declare') return { text, move, stake: null, shows: null };
  const held = declarationsIn(view.hand, view.seat, view.rules.scoring);
  const shows = announce(required(held.find((each) => each.declaration === move.declaration)));
  return { text, move, stake: shows.thirds / THIRDS_PER_POINT, shows };
}

function countOf(view: TresetteView): DealCount {
  const { rules, contract } = view;
  if (view.tricks.length === 0) return { kind: rules.variant === 'chiamata' ? 'void' : 'declared' };
  const sides = sideCounts(view);
  if (!contract) return { kind: 'piles', sides };

  const { caller, bid } = contract;
  const partner = required(view.partner);
  const bySeat = sides.map((side) => side.taken);
  const deal = { caller, partner, bid, taken: takenByCallers(bySeat, caller, partner) };
  const needed = bidThirds(bid, rules.scoring);
  return { kind: 'chiamata', sides, deal, needed, made: isBidMade(deal, rules.scoring) };
}

function sideCounts({ rules, tricks, declarations }: TresetteView): SideCount[] {
  return pilesOf(rules, tricks).map((pile, side) => ({
    aces: { count: pile.aces, thirds: pile.aces * ACE_THIRDS },
    figures: { count: pile.figures, thirds: pile.figures * FIGURE_THIRDS },
    tricks: {
      count: rules.scoring === 'classic' ? Number(pile.lastTrick) : pile.tricks,
      thirds: countPile({ ...pile, aces: 0, figures: 0 }, rules.scoring),
    },
    taken: countPile(pile, rules.scoring),
    declared: sum(
      declarations
        .filter(({ seat }) => sideOfSeat(rules, seat) === side)
        .map(({ kind }) => declarationThirds(kind)),
    ),
  }));
}
