// As much of the JPEG format (ITU T.81, annex B) as it takes to know one and to turn it.
import type { Size } from './vocabulary';

const START = 0xffd8;
const END = 0xffd9;
const JFIF = 0xffe0;
/** Baseline, extended and progressive: the frames that every browser shows. */
const FRAMES = [0xffc0, 0xffc1, 0xffc2];
const FRAME = { height: 5, width: 7, end: 9 };

/** Nothing for what is not a whole JPEG. */
export function sizeOfJpeg(bytes: Uint8Array): Size | undefined {
  const word = wordsOf(bytes);
  if (word(0) !== START || word(bytes.length - 2) !== END) return undefined;
  for (let at = 2; at + FRAME.end <= bytes.length && bytes[at] === 0xff; at += 2 + word(at + 2)) {
    if (!FRAMES.includes(word(at))) continue;
    const size = { width: word(at + FRAME.width), height: word(at + FRAME.height) };
    return size.width > 0 && size.height > 0 ? size : undefined;
  }
  return undefined;
}

/** Exif's orientation for each number of quarter turns clockwise. */
const ORIENTATIONS = [1, 6, 3, 8];

/** The same pixels with a note of which way is up, as a camera leaves one. */
export function turnedJpeg(bytes: Uint8Array, turns: number): Uint8Array {
  if (turns === 0) return bytes;
  const exif = [
    ...[0xff, 0xe1, 0, 34, ...new TextEncoder().encode('Exif\0\0MM\0*'), 0, 0, 0, 8],
    // One entry, of one short, and no directory after it.
    ...[0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, ORIENTATIONS[turns] ?? 1, 0, 0, 0, 0, 0, 0],
  ];
  const word = wordsOf(bytes);
  const at = word(2) === JFIF ? 4 + word(4) : 2;
  const turned = new Uint8Array(bytes.length + exif.length);
  turned.set(bytes.subarray(0, at));
  turned.set(exif, at);
  turned.set(bytes.subarray(at), at + exif.length);
  return turned;
}

function wordsOf(bytes: Uint8Array): (at: number) => number {
  return (at) => (bytes[at] ?? 0) * 256 + (bytes[at + 1] ?? 0);
}
