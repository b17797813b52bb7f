// The network's arithmetic as SIMD. Row 0 of the weights is the output layer, and every other row
// belongs to a feature. A node is its hidden sums, followed by their gradients.
import {
  assemble,
  F32,
  f32,
  f32x4,
  forEach,
  get,
  I32,
  i32,
  set,
  V128,
  type Code,
  type Routine,
} from './assembler';

export const WIDTH = 64;
const MAX_ROWS = 4096;
const ROW_SHIFT = 8;
const ROW_BYTES = WIDTH * 4;

export const NODE_BYTES = 2 * ROW_BYTES;
export const GRADIENTS_AT = MAX_ROWS * ROW_BYTES + 2048;
export const NODES_AT = 2 * GRADIENTS_AT;
export const MAX_NODES = 1024;
export const FEATURES_AT = NODES_AT + MAX_NODES * NODE_BYTES;
export const MAX_FEATURES = 16_384;

/** Arguments are byte addresses; `from` and `to` enclose a list of row numbers. */
export interface Kernels {
  readonly memory: WebAssembly.Memory;
  /** Sets a node to its parent plus the rows, and returns the output for it. */
  forward(node: number, parent: number, from: number, to: number): number;
  /** Adds the gradient of `slope` times the node's output. Children must go before parents. */
  backward(node: number, parent: number, from: number, to: number, slope: number): void;
}

const [NODE, PARENT, FROM, TO, SLOPE] = [0, 1, 2, 3, 4];
const [CURSOR, ROW, TOTAL, FIRST_REGISTER] = [5, 6, 7, 8];
/** Half a row at a time fits the processor's registers. */
const REGISTERS = 8;
const LOCALS = [I32, I32, V128, ...new Array<number>(REGISTERS).fill(V128)];
const OUTPUT_ROW: Code = [0x41, 0];

type Step = (register: number, offset: number) => Code[];

function eachHalf(before: Step, eachRow: Step, after: Step): Code[] {
  return [0, ROW_BYTES / 2].flatMap((start) => {
    const unrolled = (step: Step): Code[] =>
      Array.from({ length: REGISTERS }, (_, n) => step(FIRST_REGISTER + n, start + n * 16)).flat();
    const findRow = set(ROW, i32.shiftLeft(i32.load(get(CURSOR)), ROW_SHIFT));
    return [
      ...unrolled(before),
      set(CURSOR, get(FROM)),
      forEach(CURSOR, TO, 4, [findRow, ...unrolled(eachRow)]),
      ...unrolled(after),
    ];
  });
}

const { add, and, greater, lane, load, max, multiply, splat, store, zero } = f32x4;

function addTo(address: Code, offset: number, value: Code): Code {
  return store(address, offset, add(load(address, offset), value));
}

const forward: Routine = {
  name: 'forward',
  params: [I32, I32, I32, I32],
  results: [F32],
  locals: [F32, ...LOCALS],
  body: [
    ...eachHalf(
      (sum, at) => [set(sum, load(get(PARENT), at))],
      (sum, at) => [set(sum, add(get(sum), load(get(ROW), at)))],
      (sum, at) => [
        store(get(NODE), at, get(sum)),
        set(TOTAL, add(get(TOTAL), multiply(max(get(sum), zero), load(OUTPUT_ROW, at)))),
      ],
    ),
    [0, 1, 2, 3].map((index) => lane(get(TOTAL), index)).reduce((a, b) => f32.add(a, b)),
  ],
};

const backward: Routine = {
  name: 'backward',
  params: [I32, I32, I32, I32, F32],
  results: [],
  locals: LOCALS,
  body: eachHalf(
    (gradient, at) => {
      const slope = and(splat(get(SLOPE)), greater(load(get(NODE), at), zero));
      const fromChildren = load(get(NODE), ROW_BYTES + at);
      return [
        addTo(OUTPUT_ROW, GRADIENTS_AT + at, multiply(slope, load(get(NODE), at))),
        set(gradient, add(fromChildren, multiply(slope, load(OUTPUT_ROW, at)))),
      ];
    },
    (gradient, at) => [addTo(get(ROW), GRADIENTS_AT + at, get(gradient))],
    (gradient, at) => [
      addTo(get(PARENT), ROW_BYTES + at, get(gradient)),
      store(get(NODE), ROW_BYTES + at, zero),
    ],
  ),
};

const PAGE_BYTES = 65_536;
let compiled: WebAssembly.Module | undefined;

/** The kernels over a fresh memory. */
export function newKernels(): Kernels {
  compiled ??= assemble(
    [forward, backward],
    Math.ceil((FEATURES_AT + MAX_FEATURES * 4) / PAGE_BYTES),
  );
  return new WebAssembly.Instance(compiled).exports as unknown as Kernels;
}
