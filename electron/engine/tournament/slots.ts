// The empty shape of a bracket: its matches, and where each takes its two sides from.
import { chunks, range } from '../lists';
import { required, type Message } from '../refusal';
import type { FormatOf } from './stage';
import type { SlotSource } from './vocabulary';

export type BracketFormat = FormatOf<'knockout' | 'double-elimination' | 'play-offs'>;

export interface Slot {
  /**
   * `W2-1` is the first match of the winners' second round; `L…` the losers' and `C…` the
   * consolation's; `P5-8-1` the first for places 5 to 8; `F1`, `F2`, `third`.
   */
  readonly slot: string;
  readonly section: 'winners' | 'losers' | 'final' | 'third-place' | 'consolation' | 'places';
  /** In play-offs: the first and the last of the places that its two sides can still take. */
  readonly places?: readonly [number, number];
  /** The stage's round in which it is played, from 1. */
  readonly round: number;
  /** The name of its round: "Semi-finals", "Losers' round 2". */
  readonly name: Message;
  readonly sources: readonly [SlotSource, SlotSource];
}

export const FIRST_FINAL = 'F1';
export const SECOND_FINAL = 'F2';
export const THIRD_PLACE = 'third';
export const PLAY_OFF_FINAL = 'P1-2-1';

/** Nobody holds it, so it makes a bye. */
const NO_SEED = 0;

const NAMES_BY_MATCHES: Readonly<Record<number, KeyUnder<'formats.rounds'>>> = {
  1: 'final',
  2: 'semiFinals',
  4: 'quarterFinals',
  8: 'lastSixteen',
};

/** It is not on the way to first place. */
export function isForLowerPlace(slot: string | null): boolean {
  return slot === THIRD_PLACE || /^(C|P(?!1-))/.test(slot ?? '');
}

/** The places in the first round: the fewest that hold every seed, and halve to the survivors. */
export function bracketSize(seeds: number, survivors = 1): number {
  return survivors * 2 ** Math.ceil(Math.log2(Math.max(2, seeds / survivors)));
}

/** The seeds from top to bottom, so that the best meet last: 1, 8, 4, 5, 2, 7, 3, 6. */
export function seedOrder(size: number): number[] {
  if (size % 2 === 1) return range(size).map((index) => index + 1);
  return seedOrder(size / 2).flatMap((seed) => [seed, size + 1 - seed]);
}

/** The seeds of each first round from top to bottom, held or not. Play-offs have several. */
export function firstRounds(format: BracketFormat, seeds: number): number[][] {
  if (format.kind === 'double-elimination') return [seedOrder(bracketSize(seeds))];
  if (format.kind === 'knockout') {
    return [seedOrder(format.layout?.length ?? bracketSize(seeds, format.survivors))];
  }
  return chunks(range(seeds), format.size).map(({ 0: before = 0, length }) =>
    seedOrder(length > 1 ? bracketSize(length) : 1).map((seed) => before + seed),
  );
}

/** Every slot comes after those that feed it. */
export function bracketSlots(format: BracketFormat, seeds: number): Slot[] {
  const orders = firstRounds(format, seeds);
  if (format.kind === 'play-offs') {
    return orders.flatMap((order) => placesSlots(order.map(bySeed), required(order[0]), 1, seeds));
  }
  const size = required(orders[0]).length;
  return format.kind === 'knockout'
    ? knockoutSlots(size, format)
    : doubleEliminationSlots(size, format.secondFinal);
}

function knockoutSlots(size: number, format: FormatOf<'knockout'>): Slot[] {
  const { survivors = 1, thirdPlace, consolation } = format;
  const nameOf = (_: number, matches: number): Message =>
    named((survivors === 1 && NAMES_BY_MATCHES[matches]) || 'roundOf', { entrants: matches * 2 });
  const rounds = winnersRounds(size, nameOf, survivors);
  const semiFinals = survivors === 1 ? rounds.at(-2) : undefined;
  // Of four, those beaten in the first round are those who would play for third place.
  const isSame = semiFinals === rounds[0];
  const consoling = consolation && !isSame ? consolationSlots(required(rounds[0])) : [];
  if (!semiFinals || !(thirdPlace || (consolation && isSame))) {
    return [...rounds.flat(), ...consoling];
  }
  const playOff: Slot = {
    slot: THIRD_PLACE,
    section: 'third-place',
    round: rounds.length,
    name: named('thirdPlace'),
    sources: both(semiFinals.map(loserOf)),
  };
  return [...rounds.flat(), playOff, ...consoling];
}

/** It is played to its end, so where the beaten are no power of two, the first of them have byes. */
function consolationSlots(firstRound: readonly Slot[]): Slot[] {
  const beaten = firstRound.map(loserOf);
  const size = bracketSize(beaten.length);
  let sources =
    size === beaten.length
      ? beaten
      : seedOrder(size).map((seed) => beaten[seed - 1] ?? bySeed(NO_SEED));
  const slots: Slot[] = [];
  for (let number = 1; beaten.length > 1 && sources.length > 1; number++) {
    const name = named(sources.length === 2 ? 'consolationFinal' : 'consolationRound', { number });
    const shared = { section: 'consolation', round: number + 1, name } as const;
    const round = roundOf(`C${number}`, sources, shared);
    slots.push(...round);
    sources = round.map(winnerOf);
  }
  return slots;
}

/** The winners play on for the upper half of these places, and the beaten for the lower. */
function placesSlots(
  sources: readonly SlotSource[],
  first: number,
  round: number,
  seeds: number,
): Slot[] {
  if (sources.length < 2) return [];
  const last = first + sources.length - 1;
  const known = last === 2 ? 'final' : first === 3 && last === 4 ? 'thirdPlace' : 'places';
  const name = named(known, { first, last: Math.min(last, Math.max(seeds, first + 1)) });
  const shared = { section: 'places', places: [first, last], round, name } as const;
  const slots = roundOf(`P${first}-${last}`, sources, shared);
  return [
    ...slots,
    ...placesSlots(slots.map(winnerOf), first, round + 1, seeds),
    ...placesSlots(slots.map(loserOf), first + slots.length, round + 1, seeds),
  ];
}

function doubleEliminationSlots(size: number, secondFinal: boolean): Slot[] {
  const winners = winnersRounds(size, (number, matches) =>
    matches === 1 ? named('winnersFinal') : named('winnersRound', { number }),
  );
  const losers: Slot[][] = [];
  const addLosersRound = (sources: readonly SlotSource[]): SlotSource[] => {
    const number = losers.length + 1;
    const isLast = number === 2 * (winners.length - 1);
    const name = isLast ? named('losersFinal') : named('losersRound', { number });
    const slots = roundOf(`L${number}`, sources, { section: 'losers', round: number + 1, name });
    losers.push(slots);
    return slots.map(winnerOf);
  };

  let survivors = required(winners[0]).map(loserOf);
  winners.slice(1).forEach((round, index) => {
    const dropping = crossed(round.map(loserOf), index);
    survivors = addLosersRound(
      addLosersRound(survivors).flatMap((survivor, at) => [required(dropping[at]), survivor]),
    );
  });

  const final: Slot = {
    slot: FIRST_FINAL,
    section: 'final',
    round: 2 * winners.length,
    name: named('final'),
    sources: both([...required(winners.at(-1)).map(winnerOf), ...survivors]),
  };
  const replay: Slot = {
    slot: SECOND_FINAL,
    section: 'final',
    round: final.round + 1,
    name: named('secondFinal'),
    sources: [loserOf(final), winnerOf(final)],
  };
  return [...winners.flat(), ...losers.flat(), final, ...(secondFinal ? [replay] : [])];
}

/** The beaten drop in away from their own half, which puts off rematches. */
function crossed<T>(dropping: readonly T[], drop: number): T[] {
  if (drop % 2 === 0) return dropping.toReversed();
  return chunks(dropping, Math.ceil(dropping.length / 2)).flatMap((half) => half.toReversed());
}

function winnersRounds(
  size: number,
  name: (round: number, matches: number) => Message,
  survivors = 1,
): Slot[][] {
  const rounds: Slot[][] = [];
  let sources = seedOrder(size).map(bySeed);
  for (let round = 1; sources.length > survivors; round++) {
    const shared = { section: 'winners', round, name: name(round, sources.length / 2) } as const;
    const slots = roundOf(`W${round}`, sources, shared);
    rounds.push(slots);
    sources = slots.map(winnerOf);
  }
  return rounds;
}

function roundOf(
  prefix: string,
  sources: readonly SlotSource[],
  shared: Omit<Slot, 'slot' | 'sources'>,
): Slot[] {
  return chunks(sources, 2).map((pair, index) => ({
    ...shared,
    slot: `${prefix}-${index + 1}`,
    sources: both(pair),
  }));
}

const bySeed = (seed: number): SlotSource => ({ kind: 'seed', seed });
const winnerOf = ({ slot }: Slot): SlotSource => ({ kind: 'winner', slot });
const loserOf = ({ slot }: Slot): SlotSource => ({ kind: 'loser', slot });

function both([first, second]: readonly SlotSource[]): [SlotSource, SlotSource] {
  return [required(first), required(second)];
}

function named(name: KeyUnder<'formats.rounds'>, params: Message['params'] = {}): Message {
  return { key: `formats.rounds.${name}`, params };
}
