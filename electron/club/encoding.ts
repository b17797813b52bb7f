import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

const SNIFFED_LENGTH = 4096;

/** By the byte-order mark, else UTF-8 where the bytes allow it, else Windows-1252. */
export function textOf(bytes: Uint8Array): string {
  return iconv.decode(Buffer.from(bytes), encodingOf(bytes));
}

function encodingOf(bytes: Uint8Array): 'utf16le' | 'utf16be' | 'utf8' | 'windows1252' {
  const [first, second, third] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf16le';
  if (first === 0xfe && second === 0xff) return 'utf16be';
  if (first === 0xef && second === 0xbb && third === 0xbf) return 'utf8';
  if (isMostlyZero(bytes, 1)) return 'utf16le';
  if (isMostlyZero(bytes, 0)) return 'utf16be';
  return isUtf8(bytes) ? 'utf8' : 'windows1252';
}

/** Without a mark, UTF-16 shows itself by the empty half of each Latin letter. */
function isMostlyZero(bytes: Uint8Array, parity: 0 | 1): boolean {
  const halves = bytes.subarray(0, SNIFFED_LENGTH).filter((_, index) => index % 2 === parity);
  return halves.filter((byte) => byte === 0).length > halves.length / 2;
}
