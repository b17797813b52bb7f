import { deflateSync } from 'node:zlib';
import {
  FEATURES_AT,
  MAX_NODES,
  MEMORY_BYTES,
  newMemory,
  NODES_AT,
  ROW_BYTES,
  WIDTH,
} from '#bots/network/memory';
import { Network, ROOT, type PackedWeights, type Rows } from '#bots/network/network';
import backwardBytes from './backward.wat';

type Backward = (node: number, parent: number, from: number, to: number, slope: number) => void;

/** The gradients mirror the network's memory, 2 KB further on so that they use other cache sets. */
const GRADIENTS_AT = MEMORY_BYTES + 2048;

/** A network that also works out its gradients. */
export class LearningNetwork extends Network {
  readonly gradients: Float32Array;
  /** By node: how much its output should rise. Set before `backward`. */
  readonly slopes = new Float32Array(MAX_NODES);
  private readonly backwardKernel: Backward;

  constructor(rows: Rows) {
    const memory = newMemory(GRADIENTS_AT + MEMORY_BYTES);
    super(rows, memory);
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(backwardBytes), {
      network: { memory, gradientsAt: GRADIENTS_AT },
    });
    this.backwardKernel = exports.backward as Backward;
    this.gradients = new Float32Array(memory.buffer, GRADIENTS_AT, this.weights.length);
  }

  /** Adds every node's slope to the gradients, and resets. */
  backward(): void {
    for (let node = this.lastNode; node > ROOT; node--) {
      this.backwardKernel(
        NODES_AT + node * ROW_BYTES,
        NODES_AT + this.parents[node]! * ROW_BYTES,
        FEATURES_AT + this.ends[node - 1]! * 4,
        FEATURES_AT + this.ends[node]! * 4,
        this.slopes[node]!,
      );
      this.slopes[node] = 0;
    }
    this.reset();
  }

  pack(): PackedWeights {
    const rows = this.weights.subarray(WIDTH);
    const step = rows.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / 127;
    const bytes = Int8Array.from(rows, (weight) => Math.round(weight / step));
    return {
      step,
      outputs: Array.from(this.weights.subarray(0, WIDTH), (weight) => Number(weight.toFixed(4))),
      rows: deflateSync(bytes, { level: 9 }).toString('base64'),
    };
  }
}
