// Cells that hold a whole match: its scores, as `21-14`, or its sides, as `Faro – Porto`.
import { hasLetter } from '#engine/text';

const LONGEST_RESULT = 80;
const SCORE = /^[-−–+]? ?[\d⅓⅔]+(?:[.,'’/]\d+| ?[⅓⅔]| [12]\/3)*$/;
/** `2-1 (1-0)`: what stood at half time, or in each game. */
const DETAIL = / ?\([^()]*\)$/;
const BETWEEN_SCORES = [
  / ?: ?/,
  / (?:a|zu|to|x) /i,
  /[,;] /,
  /(?<=[\d⅓⅔]) ?[\p{Pd}−] ?(?=[\d⅓⅔])/u,
  / \/ /,
  /(?<=^\d+)(?<!^[12](?=\/3$))\/(?=\d+$)/,
];
/** From the surest to the least sure. */
const BETWEEN_SIDES = [
  / (?:vs?\.?|versus|contro|gegen|contra) /i,
  / – /,
  / [\p{Pd}−] /u,
  / ?: ?/,
  /[\p{Pd}−]/u,
];

export function splitScores(text: string): string[] | undefined {
  if (text.length > LONGEST_RESULT) return undefined;
  const plain = text.replace(DETAIL, '');
  for (const between of BETWEEN_SCORES) {
    const parts = plain.split(between);
    if (parts.length > 1 && parts.every((part) => SCORE.test(part))) return parts;
  }
  return undefined;
}

/** Into `count` sides, where that is known from the scores. */
export function splitMatch(text: string, count?: number): string[] | undefined {
  for (const between of BETWEEN_SIDES) {
    const parts = text.split(between).map((part) => part.trim());
    const fits = count === undefined ? parts.length > 1 : parts.length === count;
    if (fits && parts.every(Boolean) && parts.some(hasLetter)) return parts;
  }
  return undefined;
}
