// Cells that hold a whole match: its scores, as `21-14`, or its sides, as `Faro – Porto`.
import { hasLetter } from '#engine/text';

const LONGEST_RESULT = 80;
const LONGEST_LINE = 400;
const RESULT_IN_LINE = /:? \d+[⅓⅔]? ?[-–:] ?\d+[⅓⅔]?(?= |$)/;
const SCORE = /^[-−–+]? ?[\d⅓⅔]+(?:[.,'’/]\d+| ?[⅓⅔]| [12]\/3)*$/;
/** `2-1 (1-0)`: what stood at half time, or in each game. Or a mark on a result that was awarded. */
const DETAIL =
  / ?(\([^()]*\)|\*+| a tav(\.|olino)| w\.?o\.?| kampflos| aet| d\.?t\.?s\.?| n\.? ?v\.?)$/i;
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

/** `21-14, 10-21, 21-3`: the scores of each game of one match. */
export function splitGames(text: string): string[][] | undefined {
  if (text.length > LONGEST_RESULT) return undefined;
  for (const between of [/, | ?; ?| \/ /, /(?<=\d) (?=\d)/]) {
    const games = text.split(between).map((game) => splitScores(game) ?? []);
    if (games.length > 1 && games.every(({ length }) => length === 2)) return games;
  }
  return undefined;
}

/** `Faro - Sole 21-3` or `Faro 21-3 Sole`, as results are written in a message. */
export function cellsOfLine(line: string): string[] | undefined {
  const found = line.length <= LONGEST_LINE && RESULT_IN_LINE.exec(line);
  if (!found) return undefined;
  const [before, after] = [line.slice(0, found.index), line.slice(found.index + found[0].length)];
  const [first = '', second = ''] = hasLetter(after)
    ? [before, after]
    : (splitMatch(before, 2) ?? []);
  return hasLetter(first) && hasLetter(second)
    ? [first, found[0].replace(/^:/, ''), second]
    : undefined;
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
