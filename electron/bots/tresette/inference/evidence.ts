// How well a guess at one hand explains what its holder has said and done. Nothing is ever ruled
// out, since people bluff, hold back and play in their own way.
import { BID_RANGES, bidThirds } from '#engine/games/chiamata/scoring';
import { declarable, expectedThirds } from '../core/holdings';
import { bitOf, COUNT, NO_SLOT, type Slot } from '../core/masks';
import { FLY, KNOCK, NO_SIGNAL, Position, SLIDE } from '../core/position';
import { honestSignal } from '../core/signals';
import type { Policy } from '../policy/policy';
import type { Knowledge, Sighting } from './knowledge';

interface Trust {
  /** The share of cards put down to chance rather than to the policy. */
  readonly whim: number;
  /** How likely a signal is that says the suit has run out when it has not, or the reverse. */
  readonly lie: number;
  /** A knock for a slide or the reverse, which may only be another idea of what is strong. */
  readonly shade: number;
}

const PARTNER: Trust = { whim: 0.05, lie: 0.0001, shade: 0.01 };
const OPPONENT: Trust = { whim: 0.25, lie: 0.02, shade: 0.1 };
/** Of equal cards, the lowest is the usual one. */
const HIGHER_EQUAL = 0.4;
const KEPT_SILENT = 0.05;
const ODD_CALL = 0.05;
/** For each third by which a hand was worth less than its bid, or more than it passed at. */
const MISJUDGED = 0.6;

export class Evidence {
  private readonly scratch: Position;
  private readonly sightings: Sighting[][];
  private readonly remembered: Map<number, number>[];

  /** Without a policy, it heeds what was said and not how the cards were played. */
  constructor(
    private readonly knowledge: Knowledge,
    private readonly policy: Policy | null,
  ) {
    const { position, sightings, view } = knowledge;
    this.scratch = new Position(position.layout, 0);
    this.sightings = view.handSizes.map((_, seat) =>
      sightings
        .filter(({ before }) => before.turn === seat)
        .map((each) => ({ ...each, before: each.before.clone() })),
    );
    this.remembered = view.handSizes.map(() => new Map<number, number>());
  }

  /** `guessed` holds four masks a seat: the hidden cards only. */
  likelihood(seat: number, guessed: Int32Array): number {
    const at = seat * 4;
    const key =
      (guessed[at]! | (guessed[at + 1]! << 10) | (guessed[at + 2]! << 20)) * 1024 +
      guessed[at + 3]!;
    let likelihood = this.remembered[seat]!.get(key);
    if (likelihood === undefined) {
      likelihood = this.ofOpening(seat, guessed) * this.ofPlay(seat, guessed);
      this.remembered[seat]!.set(key, likelihood);
    }
    return likelihood;
  }

  private ofPlay(seat: number, guessed: Int32Array): number {
    const { policy } = this;
    const { view, position } = this.knowledge;
    const isPartner = position.layout.family === 'partnership' && (seat ^ view.seat) === 2;
    const trust = isPartner ? PARTNER : OPPONENT;
    let likelihood = 1;
    for (const { before, slot, signal } of this.sightings[seat]!) {
      toggle(before, seat, guessed);
      if (signal !== NO_SIGNAL) likelihood *= ofSignal(before, slot, signal, trust);
      if (policy) {
        policy.weigh(before);
        const index = policy.indexOf(slot);
        const chance = (1 - trust.whim) * policy.chances[index]! + trust.whim / policy.count;
        likelihood *= policy.choices[index] === slot ? chance : chance * HIGHER_EQUAL;
      }
      toggle(before, seat, guessed);
    }
    return likelihood;
  }

  private ofOpening(seat: number, guessed: Int32Array): number {
    const { view, opening } = this.knowledge;
    const { rules } = view;
    if (rules.variant !== 'chiamata' && !rules.declarations) return 1;
    const hasPlayed = view.tricks.length > 0 || view.trick.some((play) => play.seat === seat);
    if (rules.declareAt === 'first-turn' && !hasPlayed) return 1;
    // A card drawn unseen may complete a set that was never there to declare.
    if (!rules.showDraws && view.draws.length > 0) return 1;
    const { scratch } = this;
    scratch.hands.set(opening.hands);
    toggle(scratch, seat, guessed);
    if (rules.variant === 'chiamata') return this.ofAuction(seat) * this.ofCall(seat);

    for (let suit = 0; suit < 4; suit++) {
      const held = declarable(scratch.hands, seat, suit, rules.scoring === 'classic');
      if (held & ~opening.shown[seat * 4 + suit]!) return KEPT_SILENT;
    }
    return 1;
  }

  private ofAuction(seat: number): number {
    const { auction = [], rules } = this.knowledge.view;
    const worth = expectedThirds(this.scratch.hands, seat, rules.scoring);
    let open = BID_RANGES[rules.scoring].lowest;
    let overbid = 0;
    let underbid = 0;
    for (const { seat: bidder, amount } of auction) {
      if (amount !== null) open = amount + 1;
      if (bidder !== seat) continue;
      if (amount === null) underbid = worth - bidThirds(open, rules.scoring);
      else overbid = bidThirds(amount, rules.scoring) - worth;
    }
    return MISJUDGED ** (Math.max(0, overbid) + Math.max(0, underbid));
  }

  /** A caller usually asks for the best card that it lacks in a suit. */
  private ofCall(seat: number): number {
    const { caller, called } = this.knowledge.opening;
    if (called === NO_SLOT || seat !== caller) return 1;
    const held = this.scratch.hands[seat * 4 + (called >> 4)]!;
    const holdsAllAbove = COUNT[held >> ((called & 15) + 1)] === 9 - (called & 15);
    return holdsAllAbove && !(held & bitOf(called)) ? 1 : ODD_CALL;
  }
}

function ofSignal(before: Position, lead: Slot, signal: number, trust: Trust): number {
  const honest = honestSignal(before, lead);
  // A person may knock in a suit that nobody else holds.
  if (signal === honest || (signal === KNOCK && honest === SLIDE && !before.outstanding(lead >> 4))) return 1;
  if (signal !== FLY && honest !== FLY) return trust.shade;
  // The bigger the lie the less likely, which also leads the chains towards the truth.
  return trust.lie / 2 ** Math.max(0, COUNT[before.playable(lead >> 4)]! - 2);
}

function toggle({ hands }: Position, seat: number, guessed: Int32Array): void {
  for (let index = seat * 4; index < seat * 4 + 4; index++) hands[index]! ^= guessed[index]!;
}
