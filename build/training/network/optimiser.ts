import type { Random } from '#engine/random';
import { WIDTH } from '#bots/network/memory';
import type { LearningNetwork } from './learning-network';

const MOMENTUM = 0.9;
const MEMORY = 0.995;
const DECAY = 0.01;

/** Small random weights, to start from. */
export function randomise({ weights }: LearningNetwork, random: Random): void {
  for (let index = 0; index < weights.length; index++) {
    weights[index] = (random.fraction() - 0.5) * (index < WIDTH ? 0.5 : 0.1);
  }
}

/** Adam with weight decay, climbing the gradients. */
export class Optimiser {
  private readonly means: Float32Array;
  private readonly squares: Float32Array;
  private steps = 0;

  constructor(private readonly network: LearningNetwork) {
    this.means = new Float32Array(network.weights.length);
    this.squares = new Float32Array(network.weights.length);
  }

  step(rate: number): void {
    const { means, squares } = this;
    const { weights, gradients } = this.network;
    const size = rate * Math.sqrt(1 - MEMORY ** ++this.steps);
    const kept = 1 - rate * DECAY;
    for (let index = 0; index < weights.length; index++) {
      // The tiny constant keeps idle weights clear of denormal numbers, which are slow.
      const gradient = gradients[index]! + 1e-12;
      const mean = MOMENTUM * means[index]! + (1 - MOMENTUM) * gradient;
      const square = MEMORY * squares[index]! + (1 - MEMORY) * gradient * gradient;
      means[index] = mean;
      squares[index] = square;
      weights[index] = weights[index]! * kept + (size * mean) / (Math.sqrt(square) + 1e-2);
    }
    gradients.fill(0);
  }
}
