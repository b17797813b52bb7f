import { deflateSync, inflateSync } from 'node:zlib';
import {
  FEATURES_AT,
  GRADIENTS_AT,
  MAX_FEATURES,
  MAX_NODES,
  newKernels,
  NODE_BYTES,
  NODES_AT,
  WIDTH,
  type Kernels,
} from './kernels';

/** The node with no features. */
export const ROOT = 0;

/** Weights as they ship: whole multiples of `step`, a byte each, deflated, in base 64. */
export interface PackedWeights {
  readonly step: number;
  readonly outputs: readonly number[];
  readonly rows: string;
}

/** Hands out the rows of a network to its groups of features. */
export class Rows {
  count = 1;

  take(size: number): number {
    this.count += size;
    return this.count - size;
  }
}

/**
 * One hidden layer over features that are on or off. Inputs form a tree: a node has its parent's
 * features and its own, so what several moves share is summed once.
 */
export class Network {
  readonly weights: Float32Array;
  readonly gradients: Float32Array;
  /** By node: how much its output should rise. Set before `backward`. */
  readonly slopes = new Float32Array(MAX_NODES);
  readonly outputs = new Float32Array(MAX_NODES);
  private readonly features: Int32Array;
  private readonly parents = new Int32Array(MAX_NODES);
  private readonly ends = new Int32Array(MAX_NODES);
  private readonly forwardKernel: Kernels['forward'];
  private readonly backwardKernel: Kernels['backward'];
  private featureCount = 0;
  private lastNode = ROOT;

  constructor(rows: Rows) {
    const { memory, forward, backward } = newKernels();
    this.forwardKernel = forward;
    this.backwardKernel = backward;
    this.weights = new Float32Array(memory.buffer, 0, rows.count * WIDTH);
    this.gradients = new Float32Array(memory.buffer, GRADIENTS_AT, rows.count * WIDTH);
    this.features = new Int32Array(memory.buffer, FEATURES_AT, MAX_FEATURES);
  }

  /** Forgets every node. */
  reset(): void {
    this.featureCount = 0;
    this.lastNode = ROOT;
  }

  add(feature: number): void {
    this.features[this.featureCount++] = feature;
  }

  /** Makes a node of the features added since the last one. */
  close(parent: number): number {
    const node = ++this.lastNode;
    this.parents[node] = parent;
    this.ends[node] = this.featureCount;
    this.outputs[node] = this.forwardKernel(
      NODES_AT + node * NODE_BYTES,
      NODES_AT + parent * NODE_BYTES,
      FEATURES_AT + this.ends[node - 1]! * 4,
      FEATURES_AT + this.featureCount * 4,
    );
    return node;
  }

  /** Adds every node's slope to the gradients, and resets. */
  backward(): void {
    for (let node = this.lastNode; node > ROOT; node--) {
      this.backwardKernel(
        NODES_AT + node * NODE_BYTES,
        NODES_AT + this.parents[node]! * NODE_BYTES,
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

  unpack({ step, outputs, rows }: PackedWeights): this {
    const bytes = new Int8Array(inflateSync(Buffer.from(rows, 'base64')));
    if (bytes.length + WIDTH !== this.weights.length) {
      throw new Error('The weights were trained for other features');
    }
    this.weights.set(outputs);
    bytes.forEach((byte, index) => (this.weights[WIDTH + index] = byte * step));
    return this;
  }
}
