// How well a guess at one hand explains what its holder has said and done. Nothing is ever ruled
// out, since people bluff, hold back and play in their own way.
import { BID_RANGES, bidThirds } from '#engine/games/chiamata/scoring';
import { greedyCard } from '../core/greedy';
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
  /** How likely the seat is, before it has played, to go by rules of thumb. */
  readonly learner: number;
}

/** A guess at a hand, weighed. */
interface Reading {
  readonly likelihood: number;
  /** The chance that a seat with this hand goes by rules of thumb. */
  readonly learner: number;
}

const PARTNER: Trust = { whim: 0.08, lie: 0.0001, shade: 0.01, learner: 0.02 };
const OPPONENT: Trust = { whim: 0.15, lie: 0.02, shade: 0.1, learner: 0.15 };
/** Players who search are less set in their ways than the policy is. */
const SHARPNESS = 0.7;
/** The share of a learner's cards that the rules of thumb do not explain. */
const LEARNERS_WHIM = 0.08;
/** How many times likelier it is of a learner that a first lead comes with a signal, or without. */
const LEARNERS_LEAD = { signalled: 0.3, silent: 7 };
/** Of equal cards, the lowest is the usual one. */
const HIGHER_EQUAL = 0.4;
const KEPT_SILENT = 0.05;
const ODD_CALL = 0.05;
/** For each third by which a hand was worth less than its bid, or more than it passed at. */
const MISJUDGED = 0.6;

export class Evidence {
  private readonly scratch: Position;
  private readonly sightings: Sighting[][];
  private readonly remembered: Map<number, Reading>[];
  private readonly trusts: Trust[];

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
    this.remembered = view.handSizes.map(() => new Map<number, Reading>());
    this.trusts = view.handSizes.map((_, seat) => trustIn(seat, knowledge));
  }

  /** `guessed` holds four masks a seat: the hidden cards only. */
  read(seat: number, guessed: Int32Array): Reading {
    const at = seat * 4;
    const key =
      (guessed[at]! | (guessed[at + 1]! << 10) | (guessed[at + 2]! << 20)) * 1024 +
      guessed[at + 3]!;
    let reading = this.remembered[seat]!.get(key);
    if (reading === undefined) {
      reading = this.readAfresh(seat, guessed);
      this.remembered[seat]!.set(key, reading);
    }
    return reading;
  }

  /** A seat plays either as the policy does or as a learner does, all through the deal. */
  private readAfresh(seat: number, guessed: Int32Array): Reading {
    const { policy } = this;
    const trust = this.trusts[seat]!;
    let said = this.ofOpening(seat, guessed);
    let asLearner = trust.learner;
    let asExpert = 1 - trust.learner;
    for (const { before, slot, signal } of this.sightings[seat]!) {
      toggle(before, seat, guessed);
      if (signal !== NO_SIGNAL) said *= ofSignal(before, slot, signal, trust);
      if (policy) {
        policy.weigh(before, SHARPNESS);
        const index = policy.indexOf(slot);
        const usual = policy.choices[index] === slot ? 1 : HIGHER_EQUAL;
        const byThumb = policy.count === 1 || policy.indexOf(greedyCard(before)) === index;
        asExpert *= usual * withWhim(policy.chances[index]!, trust.whim, policy.count);
        asLearner *= usual * withWhim(+byThumb, LEARNERS_WHIM, policy.count);
      }
      toggle(before, seat, guessed);
    }
    const played = asLearner + asExpert;
    return { likelihood: said * played, learner: asLearner / played };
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

function trustIn(seat: number, { view, position, sightings }: Knowledge): Trust {
  const isPartner = position.layout.family === 'partnership' && (seat ^ view.seat) === 2;
  const trust = isPartner ? PARTNER : OPPONENT;
  const lead = sightings.find(({ before }) => before.turn === seat && before.onTable === 0);
  if (!lead || view.rules.variant !== 'partnership') return trust;
  const weight = trust.learner * LEARNERS_LEAD[lead.signal === NO_SIGNAL ? 'silent' : 'signalled'];
  return { ...trust, learner: weight / (weight + 1 - trust.learner) };
}

function withWhim(chance: number, whim: number, choices: number): number {
  return (1 - whim) * chance + whim / choices;
}

function ofSignal(before: Position, lead: Slot, signal: number, trust: Trust): number {
  const honest = honestSignal(before, lead);
  // A person may knock in a suit that nobody else holds.
  if (signal === honest || (signal === KNOCK && honest === SLIDE && !before.outstanding(lead >> 4)))
    return 1;
  if (signal !== FLY && honest !== FLY) return trust.shade;
  // The bigger the lie the less likely, which also leads the chains towards the truth.
  return trust.lie / 2 ** Math.max(0, COUNT[before.playable(lead >> 4)]! - 2);
}

function toggle({ hands }: Position, seat: number, guessed: Int32Array): void {
  for (let index = seat * 4; index < seat * 4 + 4; index++) hands[index]! ^= guessed[index]!;
}
