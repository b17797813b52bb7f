import { textOf } from '#club/encoding';
import { refuse } from '#engine/refusal';

const SNIFFED_LENGTH = 4096;
/** More control characters than this share of a text mean that it is none. */
const MOST_CONTROLS = 0.05;
const CONTROLS = /[^\P{Cc}\t\n\r]|\ufffd/gu;
/** Left in text that was copied from a terminal. */
const COLOUR_CODES = /\p{Cc}(?<!\s)\[[\d;]{1,12}m/gu;
const OTHER_DOCUMENT =
  /^\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html|<table|SQLite format|[[{]\s*["[{])/i;

/** Refuses what is plainly another kind of file. */
export function decodeText(bytes: Uint8Array): string {
  const text = textOf(bytes).replace(COLOUR_CODES, '');
  const start = text.slice(0, SNIFFED_LENGTH);
  const controls = start.match(CONTROLS)?.length ?? 0;
  if (controls > 1 + start.length * MOST_CONTROLS || OTHER_DOCUMENT.test(start)) {
    refuse('exchange.not-a-table');
  }
  return text;
}
