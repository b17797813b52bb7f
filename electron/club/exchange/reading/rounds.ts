// What stands in a column of rounds: `3`, `Terzo turno`, `Gruppe A`, `Semi-final`.
import { refuseCell, type Cell } from './grid';
import { LAST_ROUND, parseOrdinal } from './numbers';
import { mentions, setOf, WORDS, wordsOf } from './words';

export interface RoundLabel {
  /** A number up to `LAST_ROUND`, one of `BRACKET`, or null where it is left to be worked out. */
  readonly round: number | null;
  readonly group: string | null;
  /** Of a league's second half, whose rounds may be counted from 1 again. */
  readonly isReturn?: boolean;
}

/** A bracket's rounds go on from the numbered ones, in the order in which they decide things. */
export const BRACKET = {
  /** Plus its number. */
  numbered: LAST_ROUND + 1,
  /** Less one for the semi-finals, two for the quarter-finals, and so on. */
  winnersFinal: 21_000,
  /** Plus its number. */
  losers: 22_000,
  losersFinal: 33_000,
  /** For fifth place and below. */
  lowerPlace: 33_500,
  third: 34_000,
  final: 35_000,
  secondFinal: 36_000,
} as const;

export const NO_ROUND: RoundLabel = { round: null, group: null };

const FINAL = setOf('final finale finals finali finales finalissima endspiel f');
const PLACE = setOf('place posto posti platz puesto puestos lugar');
const SMALL_FINAL = setOf('finalina bronze bronzo bronce kleines consolacion consolazione');
const GRAND = setOf('grand gran grande grosses spiel match um per il por for');
const WINNERS = setOf('winners vincenti siegerrunde ganadores');
const LOSERS = setOf('losers recuperi perdenti trostrunde verliererrunde perdedores');
const KNOCKOUT = setOf(`
  knockout playoff playoffs eliminazione eliminazionediretta fasefinale tabellone ko korunde kophase
  endrunde eliminatoria eliminatorias eliminaciondirecta fasefinal`);
const GROUP = setOf('group groups pool girone gironi gruppo gruppe gruppen grupo grupos zona');
const EARLY = setOf(`
  preliminary qualifying league preliminare preliminari qualificazione qualificazioni andata ritorno
  vorrunde hinrunde ruckrunde gruppenphase qualifikation previa preliminar clasificatoria ida vuelta`);

/** By how many rounds each comes before the final. */
const BEFORE_THE_FINAL = [
  /^(semis?\d*$|semifinal|halbfinal|(sf|hf)\d*$|12(di|de)?(final|$))/,
  /^(quarter|quarti|quartodifinale|viertel|cuartos|cuartodefinal|(qf|vf)\d*$|14(di|de)?(final|$))/,
  /^(eighthfinal|ottavi|ottavodifinale|achtel|octavos|18(di|de)?(final|$))/,
  /^(sedicesimi|sechzehntel|dieciseisavos|116(di|de)?(final|$))/,
  /^(trentaduesimi|treintaidosavos|132(di|de)?(final|$))/,
];
const ROUND_OF =
  /^(?:roundof|last|turnoa|rundederletzten|rondade)(4|8|16|32|64|128|256|512|1024|2048|4096|8192)$/;

const ORDINALS = [
  'i first 1st primo prima erste erster primer primera primero',
  'ii second secondo seconda zweite zweiter zweites segundo segunda',
  'iii third terzo terza dritte dritter dritten tercer tercera tercero',
  'iv fourth quarto quarta vierte vierter vierten cuarto cuarta',
  'v fifth quinto quinta funfte funfter',
  'vi sixth sesto sesta sechste sechster sexto sexta',
  'vii seventh settimo settima siebte siebter septimo septima',
  'viii eighth ottavo ottava achte achter octavo octava',
  'ix ninth nono nona neunte neunter noveno novena',
  'x tenth decimo decima zehnte zehnter',
].map(setOf);
const SUFFIX = setOf('st nd rd th o er do to');

export function readRound(cell: Cell): RoundLabel {
  if (!cell.text) refuseCell('exchange.round-missing', cell);
  return parseRound(cell.text) ?? refuseCell('exchange.not-a-round', cell, { limit: LAST_ROUND });
}

export function parseRound(text: string): RoundLabel | undefined {
  const words = wordsOf(text);
  const label = labelOf(text, words);
  const isReturn = words.some((word) => WORDS.returnLeg.has(word));
  return label && isReturn ? { ...label, isReturn } : label;
}

function labelOf(text: string, words: readonly string[]): RoundLabel | undefined {
  const numbers = words.flatMap((word) => numberOf(word) || []);
  const has = (known: ReadonlySet<string>): boolean => words.some((word) => known.has(word));
  const labelled = (round: number | undefined): RoundLabel | undefined =>
    round === undefined ? undefined : { round, group: null };

  const named = /^\d+([.,]\d+)?\D?$/.test(text) ? undefined : roundBeforeFinal(text, words);
  if (named) return labelled(named);
  if (has(LOSERS) || has(WINNERS)) {
    const [number] = numbers.filter((one) => one <= LAST_ROUND);
    if (has(FINAL)) return labelled(has(LOSERS) ? BRACKET.losersFinal : BRACKET.winnersFinal);
    return labelled(number && number + (has(LOSERS) ? BRACKET.losers : BRACKET.numbered));
  }
  if (has(FINAL) || has(PLACE) || has(SMALL_FINAL)) return labelled(finalOf(words, numbers));
  if (has(GROUP)) return inGroup(words);

  const isSpelledOut = words.every((word) => numberOf(word) || WORDS.round.has(word));
  const spelled = isSpelledOut && !/\d/.test(text) && numbers.length === 1 ? numbers[0] : undefined;
  return labelled(parseOrdinal(text) ?? spelled) ?? (has(EARLY) ? NO_ROUND : undefined);
}

/** Only what could be nothing but a round or a group, as `Pino 2` or `F` might. */
export function parseRoundName(text: string): RoundLabel | undefined {
  const label = parseRound(text);
  const isWorded = mentions(text, WORDS.round, EARLY);
  const isNumbered = label?.round && label.round <= LAST_ROUND;
  return (isNumbered ? isWorded : text.length > 2) ? label : undefined;
}

/** `Playoff` says that there is a bracket, and not which of its rounds this is. */
export function namesKnockout(text: string): boolean {
  return KNOCKOUT.has(wordsOf(text).join(''));
}

function roundBeforeFinal(text: string, words: readonly string[]): number | undefined {
  const phrase = words.join('');
  const sides = ROUND_OF.exec(phrase)?.[1];
  const isMisleading = /^\d/.test(phrase) && !/^1 ?\//.test(text);
  const before = sides
    ? Math.log2(Number(sides)) - 1
    : BEFORE_THE_FINAL.findIndex((pattern) => pattern.test(phrase)) + 1;
  const isForPlaces = words.some((word) => PLACE.has(word));
  return before > 0 && !isMisleading && !isForPlaces ? BRACKET.winnersFinal - before : undefined;
}

/** `Finale 3°/4° posto`. */
function finalOf(words: readonly string[], numbers: readonly number[]): number | undefined {
  const known = [FINAL, PLACE, SMALL_FINAL, GRAND, SUFFIX, WORDS.filler];
  const isKnown = (word: string): boolean =>
    numberOf(word) > 0 || ['play', 'off'].includes(word) || known.some((set) => set.has(word));
  if (!words.every(isKnown)) return undefined;
  if (numbers[0] === 3 || words.some((word) => SMALL_FINAL.has(word))) return BRACKET.third;
  if (numbers[0] === 2 && words.length === 2 && !/\d/.test(words.join(''))) {
    return BRACKET.secondFinal;
  }
  if (Number(numbers[0]) > 4 && words.some((word) => PLACE.has(word))) return BRACKET.lowerPlace;
  return (numbers[0] ?? 1) === 1 ? BRACKET.final : undefined;
}

/** `Girone A`, `Group 2, round 3`, `Fase de grupos`. */
function inGroup(words: readonly string[]): RoundLabel {
  const at = words.findIndex((word) => GROUP.has(word)) + 1;
  const group = /^(\p{L}|\d+)$/u.exec(words[at] ?? '')?.[0] ?? null;
  const others = words.filter((_, index) => index !== at || group === null);
  const round = others.some((word) => WORDS.round.has(word)) && others.map(numberOf).find(Boolean);
  return { round: round && round <= LAST_ROUND ? round : null, group };
}

/** 0 for a word that is no number. */
function numberOf(word: string): number {
  return /^\d+$/.test(word) ? Number(word) : ORDINALS.findIndex((set) => set.has(word)) + 1;
}
