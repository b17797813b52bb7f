import type { Random } from '#engine/random';
import { bitOf } from '../core/masks';
import { Position } from '../core/position';
import type { Guess } from '../endgame/dealings';
import type { Policy } from '../policy/policy';
import { Dealer } from './dealer';
import { Evidence } from './evidence';
import type { Knowledge } from './knowledge';

const CHAINS = 4;
const SETTLING_STEPS = 80;
const STEPS_A_WORLD = 8;
/** Swaps alone cannot reach every deal once there are voids. */
const FRESH_DEAL_SHARE = 0.05;
const SWAP_TRIES = 8;

interface Chain {
  guess: Guess;
  /** The guess again, as four masks a holder. */
  masks: Int32Array;
  /** By holder. */
  likelihoods: number[];
}

/**
 * Draws deals of the hidden cards as often as the evidence makes them likely: Metropolis chains
 * that swap two cards at a time.
 */
export class Belief {
  readonly dealer: Dealer;
  /** In the deal last drawn, a bit for each seat that goes by rules of thumb. */
  learners = 0;
  private readonly evidence: Evidence;
  private readonly chains: Chain[] = [];
  private readonly world: Position;
  private drawn = 0;

  constructor(
    private readonly knowledge: Knowledge,
    policy: Policy | null,
    private readonly random: Random,
  ) {
    this.dealer = new Dealer(knowledge);
    this.evidence = new Evidence(knowledge, policy);
    this.world = new Position(knowledge.position.layout, 0);
    for (let n = 0; n < CHAINS; n++) {
      this.chains.push(this.freshChain());
      this.advance(n, SETTLING_STEPS);
    }
  }

  /** A whole deal, good until the next is drawn. */
  draw(): Position {
    const n = this.drawn++ % CHAINS;
    this.advance(n, STEPS_A_WORLD);
    const { guess, masks } = this.chains[n]!;
    const { view } = this.knowledge;
    this.learners = 0;
    for (let seat = 0; seat < view.handSizes.length; seat++) {
      if (seat === view.seat) continue;
      this.learners |= +(this.random.fraction() < this.evidence.read(seat, masks).learner) << seat;
    }
    return this.dealer.fill(this.world, guess, this.random);
  }

  private advance(n: number, steps: number): void {
    const { chains, random } = this;
    for (let step = 0; step < steps; step++) {
      if (random.fraction() >= FRESH_DEAL_SHARE) this.trySwap(chains[n]!);
      else {
        const fresh = this.freshChain();
        if (random.fraction() * product(chains[n]!) < product(fresh)) chains[n] = fresh;
      }
    }
  }

  private trySwap({ guess, masks, likelihoods }: Chain): void {
    const { random, dealer } = this;
    if (guess.length < 2) return;
    let a = 0;
    let b = 0;
    for (let tries = 0; guess[a] === guess[b]; tries++) {
      if (tries === SWAP_TRIES) return;
      a = random.below(guess.length);
      b = random.below(guess.length);
    }
    const first = guess[a]!;
    const second = guess[b]!;
    if (!dealer.allows(a, second) || !dealer.allows(b, first)) return;

    this.exchange(masks, a, first, second);
    this.exchange(masks, b, first, second);
    const ofFirst = this.likelihood(first, masks);
    const ofSecond = this.likelihood(second, masks);
    if (random.fraction() * likelihoods[first]! * likelihoods[second]! < ofFirst * ofSecond) {
      guess[a] = second;
      guess[b] = first;
      likelihoods[first] = ofFirst;
      likelihoods[second] = ofSecond;
    } else {
      this.exchange(masks, a, first, second);
      this.exchange(masks, b, first, second);
    }
  }

  /** Moves a card from whichever of two holders has it to the other. */
  private exchange(masks: Int32Array, card: number, first: number, second: number): void {
    const slot = this.knowledge.hidden[card]!;
    masks[first * 4 + (slot >> 4)]! ^= bitOf(slot);
    masks[second * 4 + (slot >> 4)]! ^= bitOf(slot);
  }

  private freshChain(): Chain {
    const { hidden, room } = this.knowledge;
    const guess = this.dealer.deal(this.random);
    const masks = new Int32Array(room.length * 4);
    hidden.forEach((slot, card) => (masks[guess[card]! * 4 + (slot >> 4)]! |= bitOf(slot)));
    return { guess, masks, likelihoods: room.map((_, holder) => this.likelihood(holder, masks)) };
  }

  private likelihood(holder: number, masks: Int32Array): number {
    const { room } = this.knowledge;
    const tellsNothing = holder === room.length - 1 || room[holder] === 0;
    return tellsNothing ? 1 : this.evidence.read(holder, masks).likelihood;
  }
}

function product({ likelihoods }: Chain): number {
  return likelihoods.reduce((all, each) => all * each, 1);
}
