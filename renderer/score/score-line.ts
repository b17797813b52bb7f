// Every side's score typed in one go: `21-14`, `31 a 20`, `20 1/3 14`, `2 2 -1 -1 -2`.

/** A dash or a colon, or the word that says it in one of the four languages. */
const MARK = /(?<=[\d⅓⅔])\s*(?:[-–—:]|a|to|zu)\s*(?=[-−]?[\d⅓⅔])/i;
/** A space, unless a fraction of the same score follows it. */
const SPACE = /(?<=[\d⅓⅔])\s+(?=[-−]?\d+(?![\d/]))/;
/** A hyphen that is spaced from the score before it, and not from the one after. */
const MINUS = /(?<=\s)-(?=\d)/g;
/** `1 250` is one number. */
const THOUSANDS = /^[-−]?\d{1,2} \d{3}$/;

/** Null unless the text holds a score for each side. */
export function splitScores(text: string, sides: number, mayBeNegative: boolean): string[] | null {
  const line = mayBeNegative ? text.trim().replace(MINUS, '−') : text.trim();
  const parts = line
    .split(MARK)
    .flatMap((part) => (THOUSANDS.test(part) ? part : part.split(SPACE)));
  return parts.length === sides ? parts : null;
}
