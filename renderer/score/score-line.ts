// Every side's score typed in one go: `21-14`, `31 a 20`, `20 1/3 14`, `2 2 -1 -1 -2`.
import type { SlipLine } from '#club/sheets/view';

/** A dash or a colon, or the word that says it in one of the four languages. */
const MARK = /(?<=[\d⅓⅔])\s*(?:[-–—:]|a|to|zu)\s*(?=[-−]?[\d⅓⅔])/i;
/** A space, unless a fraction of the same score follows it. */
const SPACE = /(?<=[\d⅓⅔])\s+(?=[-−]?\d+(?![\d/]))/;
/** A hyphen that is spaced from the score before it, and not from the one after. */
const MINUS = /(?<=\s)-(?=\d)/g;
const THOUSANDS = /^[-−]?([1-9]\d?) (\d{3})$/;

type Scale = Pick<SlipLine, 'mayBeNegative' | 'likelyMost'>;

/** Null unless the text holds a score for each side. */
export function splitScores(text: string, sides: number, scale: Scale): string[] | null {
  const line = scale.mayBeNegative ? text.trim().replace(MINUS, '−') : text.trim();
  const parts = line.split(MARK).map((part) => part.split(SPACE));
  const scores = parts.flatMap((numbers) => withThousands(numbers, scale.likelyMost));
  if (scores.length === sides) return scores;
  // At a table of three, `1 250 40` can only be three scores.
  const [apart = []] = parts;
  return parts.length === 1 && scores.length > 1 && apart.length === sides ? apart : null;
}

/** `1 250` is one number in a game that goes so high. `98 101` is two in a game to 101. */
function withThousands(numbers: readonly string[], likelyMost: number): string[] {
  const scores: string[] = [];
  for (const number of numbers) {
    const joined = `${scores.at(-1)} ${number}`;
    const [, thousands, rest] = THOUSANDS.exec(joined) ?? [];
    if (thousands && Number(thousands + rest) <= likelyMost) scores.splice(-1, 1, joined);
    else scores.push(number);
  }
  return scores;
}
