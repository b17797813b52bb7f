import { inflateSync } from 'node:zlib';
import forwardBytes from './forward.wat';
import {
  FEATURES_AT,
  MAX_FEATURES,
  MAX_NODES,
  MEMORY_BYTES,
  newMemory,
  NODES_AT,
  ROW_BYTES,
  WIDTH,
} from './memory';

/** Takes byte addresses; `from` and `to` enclose a list of row numbers. */
type Forward = (node: number, parent: number, from: number, to: number) => number;

let forwardModule: WebAssembly.Module | undefined;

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
  readonly outputs = new Float32Array(MAX_NODES);
  protected readonly parents = new Int32Array(MAX_NODES);
  protected readonly ends = new Int32Array(MAX_NODES);
  protected lastNode = ROOT;
  private readonly features: Int32Array;
  private readonly forwardKernel: Forward;
  private featureCount = 0;

  constructor(rows: Rows, memory = newMemory(MEMORY_BYTES)) {
    forwardModule ??= new WebAssembly.Module(forwardBytes);
    const { exports } = new WebAssembly.Instance(forwardModule, { network: { memory } });
    this.forwardKernel = exports.forward as Forward;
    this.weights = new Float32Array(memory.buffer, 0, rows.count * WIDTH);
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
      NODES_AT + node * ROW_BYTES,
      NODES_AT + parent * ROW_BYTES,
      FEATURES_AT + this.ends[node - 1]! * 4,
      FEATURES_AT + this.featureCount * 4,
    );
    return node;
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
