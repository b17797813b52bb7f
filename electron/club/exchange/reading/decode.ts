import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { refuse } from '#engine/refusal';

const SNIFFED_LENGTH = 4096;
/** More control characters than this share of a text mean that it is none. */
const MOST_CONTROLS = 0.05;
const CONTROLS = /[^\P{Cc}\t\n\r]|\ufffd/gu;
/** Left in text that was copied from a terminal. */
const COLOUR_CODES = /\p{Cc}(?<!\s)\[[\d;]{1,12}m/gu;
const OTHER_DOCUMENT =
  /^\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html|<table|SQLite format|[[{]\s*["[{])/i;

/** By the byte-order mark, else UTF-8 where the bytes allow it, else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const text = iconv.decode(Buffer.from(bytes), encodingOf(bytes)).replace(COLOUR_CODES, '');
  const start = text.slice(0, SNIFFED_LENGTH);
  const controls = start.match(CONTROLS)?.length ?? 0;
  if (controls > 1 + start.length * MOST_CONTROLS || OTHER_DOCUMENT.test(start)) {
    refuse('exchange.not-a-table');
  }
  return text;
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
