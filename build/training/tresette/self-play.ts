// Policy gradient by self-play: every seat is the same policy, and sees only its own hand.
import type { Dice } from '#bots/dice';
import type { Layout } from '#bots/tresette/core/layout';
import { NO_SIGNAL, type Position } from '#bots/tresette/core/position';
import { honestSignal } from '#bots/tresette/core/signals';
import { POLICY_ROWS } from '#bots/tresette/policy/features';
import { Policy } from '#bots/tresette/policy/policy';
import { LearningNetwork } from '../network/learning-network';
import { Optimiser, randomise } from '../network/optimiser';
import { Critic } from './critic';
import { randomDeal, showDeclarations } from './deals';

/** A long course takes larger steps, so as to have about this many. */
const STEPS = 8000;
const LEAST_DEALS_A_STEP = 384;
const RATE = { policy: 0.007, critic: 0.0035 };
/** How much of a move's grade comes from later tricks, rather than from the critic. */
const TRACE = 0.5;
/** The reward for keeping options open, at the start and the end. */
const CURIOSITY = { first: 0.06, last: 0.012 };
/** Thirds to one unit of reward. */
const REWARD_SCALE = 6;
const SIGNALLING_SHARE = 0.65;
const BLUFF_SHARE = 0.03;
const DECLARING_SHARE = 0.6;
const MAX_TRICKS = 20;
const MAX_CHOICES = 600;

export class SelfPlay {
  readonly network = new LearningNetwork(POLICY_ROWS);
  private readonly policy = new Policy(this.network);
  private readonly critic = new Critic();
  /** With two sides, one's gain is the other's loss and only the first is judged. */
  private readonly judged: number;
  // By trick and side, three to a trick.
  private readonly leads = new Float64Array((MAX_TRICKS + 1) * 3);
  private readonly verdicts = new Int32Array(MAX_TRICKS * 3);
  private readonly advantages = new Float64Array(MAX_TRICKS * 3);
  // By card weighed in the deal.
  private readonly nodes = new Int32Array(MAX_CHOICES);
  private readonly moments = new Int32Array(MAX_CHOICES);
  private readonly surprises = new Float64Array(MAX_CHOICES);
  private weighed = 0;
  private curiosity = 0;

  constructor(
    private readonly dice: Dice,
    private layout: Layout,
  ) {
    this.judged = layout.family === 'terziglio' ? 3 : 1;
    randomise(this.network, dice);
    randomise(this.critic.network, dice);
  }

  /** Goes on from what it has learnt so far, under the rules of `layout`. */
  train(layout: Layout, deals: number, boldness: number): void {
    this.layout = layout;
    const policy = new Optimiser(this.network);
    const critic = new Optimiser(this.critic.network);
    const dealsAStep = Math.max(LEAST_DEALS_A_STEP, Math.round(deals / STEPS));
    const steps = Math.ceil(deals / dealsAStep);
    for (let step = 0; step < steps; step++) {
      const left = boldness * (1 - step / steps);
      this.curiosity = CURIOSITY.last + (CURIOSITY.first - CURIOSITY.last) * left;
      for (let deal = 0; deal < dealsAStep; deal++) this.learnFromDeal();
      policy.step(RATE.policy * left);
      critic.step(RATE.critic * left);
    }
  }

  private learnFromDeal(): void {
    const { dice, layout } = this;
    const position = randomDeal(layout, dice);
    if (layout.family !== 'chiamata' && dice.fraction() < DECLARING_SHARE) {
      showDeclarations(position);
    }
    const signalling = [0, 1].map(
      () => layout.family === 'partnership' && dice.fraction() < SIGNALLING_SHARE,
    );

    this.weighed = 0;
    for (let trick = 0; trick < layout.tricks; trick++) {
      for (let side = 0; side < this.judged; side++) {
        this.verdicts[trick * 3 + side] = this.critic.judge(position, side);
      }
      for (let card = 0; card < layout.seats; card++) {
        this.move(position, trick, card === 0 && signalling[position.turn & 1]!);
      }
      for (let side = 0; side < this.judged; side++) {
        this.leads[(trick + 1) * 3 + side] = this.leadOf(position, side) / REWARD_SCALE;
      }
    }
    for (let side = 0; side < this.judged; side++) this.grade(side);

    const { network } = this;
    for (let n = 0; n < this.weighed; n++) {
      network.slopes[this.nodes[n]!]! += this.surprises[n]! * this.advantages[this.moments[n]!]!;
    }
    network.backward();
    this.critic.network.backward();
  }

  private move(position: Position, trick: number, signals: boolean): void {
    const { policy, dice } = this;
    policy.weighOnTape(position);
    let chosen = 0;
    if (policy.count > 1) {
      let rest = dice.fraction();
      while (chosen < policy.count - 1 && (rest -= policy.chances[chosen]!) > 0) chosen++;
      this.record(chosen, trick * 3 + position.sides[position.turn]!);
    }
    const slot = policy.choices[chosen]!;
    if (!signals) position.play(slot, NO_SIGNAL);
    else {
      position.play(
        slot,
        dice.fraction() < BLUFF_SHARE ? dice.below(4) : honestSignal(position, slot),
      );
    }
  }

  private record(chosen: number, moment: number): void {
    const { network } = this;
    const { chances, nodes, count } = this.policy;
    let meanOutput = 0;
    for (let n = 0; n < count; n++) meanOutput += chances[n]! * network.outputs[nodes[n]!]!;
    for (let n = 0; n < count; n++) {
      const node = nodes[n]!;
      network.slopes[node] = this.curiosity * chances[n]! * (meanOutput - network.outputs[node]!);
      this.nodes[this.weighed] = node;
      this.moments[this.weighed] = moment;
      this.surprises[this.weighed++] = +(n === chosen) - chances[n]!;
    }
  }

  /** Thirds ahead of the other side, or of the mean of the other two. */
  private leadOf(position: Position, side: number): number {
    if (this.judged === 1) return position.takenBy(0) - position.takenBy(1);
    const { taken } = position;
    return (3 * taken[side]! - taken[0]! - taken[1]! - taken[2]!) / 2;
  }

  /** How much better than the critic expected each trick turned out. */
  private grade(side: number): void {
    let expectedNext = 0;
    let advantage = 0;
    for (let at = (this.layout.tricks - 1) * 3 + side; at >= 0; at -= 3) {
      const expected = this.critic.valueOf(this.verdicts[at]!);
      const gain = this.leads[at + 3]! - this.leads[at]!;
      advantage = gain + expectedNext - expected + TRACE * advantage;
      expectedNext = expected;
      this.critic.correct(this.verdicts[at]!, advantage);
      this.advantages[at] = advantage;
      if (this.judged === 1) this.advantages[at + 1] = -advantage;
    }
  }
}
