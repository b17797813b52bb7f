// Just enough of WebAssembly's binary format to write the two kernels as expressions, unrolled
// to the network's width, with no compiler in the build.

export type Code = readonly number[];

export const I32 = 0x7f;
export const F32 = 0x7d;
export const V128 = 0x7b;

export interface Routine {
  readonly name: string;
  readonly params: readonly number[];
  readonly results: readonly number[];
  /** Numbered after the parameters. */
  readonly locals: readonly number[];
  readonly body: readonly Code[];
}

const END = 0x0b;
const NO_RESULT = 0x40;

export const get = (local: number): Code => [0x20, local];
export const set = (local: number, value: Code): Code => [...value, 0x21, local];

export const i32 = {
  load: (address: Code): Code => [...address, 0x28, 2, 0],
  plus: (value: Code, small: number): Code => [...value, 0x41, small, 0x6a],
  shiftLeft: (value: Code, bits: number): Code => [...value, 0x41, bits, 0x74],
};

export const f32 = { add: (a: Code, b: Code): Code => [...a, ...b, 0x92] };

/** Four floats at a time. */
export const f32x4 = {
  zero: [...simd(12), ...new Array<number>(16).fill(0)] as Code,
  load: (address: Code, offset: number): Code => [...address, ...simd(0), 4, ...leb(offset)],
  store: (address: Code, offset: number, value: Code): Code =>
    [address, value, simd(11), [4], leb(offset)].flat(),
  splat: (value: Code): Code => [...value, ...simd(19)],
  lane: (value: Code, lane: number): Code => [...value, ...simd(31), lane],
  greater: binary(68),
  and: binary(78),
  add: binary(228),
  multiply: binary(230),
  max: binary(235),
};

/** Runs `body` while the local `cursor`, moved on by `step` each time, is below the local `end`. */
export function forEach(cursor: number, end: number, step: number, body: readonly Code[]): Code {
  const leaveWhenDone = [...get(cursor), ...get(end), 0x4f, 0x0d, 1];
  const again = [...set(cursor, i32.plus(get(cursor), step)), 0x0c, 0];
  return [0x02, NO_RESULT, 0x03, NO_RESULT, ...leaveWhenDone, ...body.flat(), ...again, END, END];
}

/** A module that exports the routines, and its own memory as `memory`. */
export function assemble(routines: readonly Routine[], pages: number): WebAssembly.Module {
  const types = routines.map(({ params, results }) => [0x60, ...sized(params), ...sized(results)]);
  const exported = routines.map(({ name }, index) => [...text(name), 0, index]);
  const bodies = routines.map(({ locals, body }) =>
    sized([...list(locals.map((type) => [1, type])), ...body.flat(), END]),
  );
  const bytes = [
    [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    section(1, types),
    section(
      3,
      routines.map((_, index) => [index]),
    ),
    section(5, [[0, ...leb(pages)]]),
    section(7, [...exported, [...text('memory'), 2, 0]]),
    section(10, bodies),
  ];
  return new WebAssembly.Module(Uint8Array.from(bytes.flat()));
}

function binary(opcode: number): (a: Code, b: Code) => Code {
  return (a, b) => [...a, ...b, ...simd(opcode)];
}

function simd(opcode: number): Code {
  return [0xfd, ...leb(opcode)];
}

function leb(value: number): Code {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...leb(value >>> 7)];
}

function sized(bytes: Code): Code {
  return [...leb(bytes.length), ...bytes];
}

function list(items: readonly Code[]): Code {
  return [...leb(items.length), ...items.flat()];
}

function text(name: string): Code {
  return sized([...new TextEncoder().encode(name)]);
}

function section(id: number, items: readonly Code[]): Code {
  return [id, ...sized(list(items))];
}
