// What the kernels find where. First come the rows of weights: row 0 is the output layer, and every
// other belongs to a feature. Then the nodes, each a row of hidden sums, and the features' numbers.

/** The kernels are written for this many hidden units. */
export const WIDTH = 64;
export const MAX_NODES = 1024;
export const MAX_FEATURES = 16_384;
const MAX_ROWS = 16_384;
const PAGE_BYTES = 65_536;

export const ROW_BYTES = WIDTH * 4;
export const NODES_AT = MAX_ROWS * ROW_BYTES;
export const FEATURES_AT = NODES_AT + MAX_NODES * ROW_BYTES;
export const MEMORY_BYTES = FEATURES_AT + MAX_FEATURES * 4;

export function newMemory(bytes: number): WebAssembly.Memory {
  return new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
}
