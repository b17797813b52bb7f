// The empty shape of a bracket: its matches, and where each takes its two sides from.
import { chunks } from '../lists';
import { required, type Message } from '../refusal';
import type { FormatOf } from './stage';
import type { SlotSource } from './vocabulary';

export type BracketFormat = FormatOf<'knockout' | 'double-elimination'>;

export interface Slot {
  /** `W2-1` is the first match of the winners' second round; `L…` the losers'; `F1`, `F2`, `third`. */
  readonly slot: string;
  readonly section: 'winners' | 'losers' | 'final' | 'third-place';
  /** The stage's round in which it is played, from 1. */
  readonly round: number;
  /** The name of its round: "Semi-finals", "Losers' round 2". */
  readonly name: Message;
  readonly sources: readonly [SlotSource, SlotSource];
}

export const FIRST_FINAL = 'F1';
export const SECOND_FINAL = 'F2';
export const THIRD_PLACE = 'third';

const NAMES_BY_MATCHES: Readonly<Record<number, KeyUnder<'formats.rounds'>>> = {
  1: 'final',
  2: 'semiFinals',
  4: 'quarterFinals',
  8: 'lastSixteen',
};

/** The places in the first round: the power of two that holds every seed. */
export function bracketSize(seeds: number): number {
  return 2 ** Math.ceil(Math.log2(Math.max(2, seeds)));
}

/** The seeds from top to bottom, so that the best meet last: 1, 8, 4, 5, 2, 7, 3, 6. */
export function seedOrder(size: number): number[] {
  return size === 1 ? [1] : seedOrder(size / 2).flatMap((seed) => [seed, size + 1 - seed]);
}

/** Every slot comes after those that feed it. */
export function bracketSlots(format: BracketFormat, seeds: number): Slot[] {
  const size = bracketSize(seeds);
  return format.kind === 'knockout'
    ? knockoutSlots(size, format.thirdPlace)
    : doubleEliminationSlots(size, format.secondFinal);
}

function knockoutSlots(size: number, thirdPlace: boolean): Slot[] {
  const rounds = winnersRounds(size, (_, matches) =>
    named(NAMES_BY_MATCHES[matches] ?? 'roundOf', { entrants: matches * 2 }),
  );
  const semiFinals = rounds.at(-2);
  if (!thirdPlace || !semiFinals) return rounds.flat();
  const playOff: Slot = {
    slot: THIRD_PLACE,
    section: 'third-place',
    round: rounds.length,
    name: named('thirdPlace'),
    sources: both(semiFinals.map(loserOf)),
  };
  return [...rounds.flat(), playOff];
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

function winnersRounds(size: number, name: (round: number, matches: number) => Message): Slot[][] {
  const rounds: Slot[][] = [];
  let sources = seedOrder(size).map((seed): SlotSource => ({ kind: 'seed', seed }));
  for (let round = 1; sources.length > 1; round++) {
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

const winnerOf = ({ slot }: Slot): SlotSource => ({ kind: 'winner', slot });
const loserOf = ({ slot }: Slot): SlotSource => ({ kind: 'loser', slot });

function both([first, second]: readonly SlotSource[]): [SlotSource, SlotSource] {
  return [required(first), required(second)];
}

function named(name: KeyUnder<'formats.rounds'>, params: Message['params'] = {}): Message {
  return { key: `formats.rounds.${name}`, params };
}
