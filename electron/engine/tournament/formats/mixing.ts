// Seats individuals so that partners, opponents and rests come round as evenly as they can.
import { allPairs, chunks, range, sum } from '../../lists';
import { seededRandom, shuffled, type Random } from '../../random';
import { required } from '../../refusal';
import { cheapestPairsInBlocks } from '../matching';
import { appearances } from '../meetings';
import type { EntrantId, MatchResult } from '../results';

export interface Mixing {
  readonly players: readonly EntrantId[];
  readonly matches: readonly MatchResult[];
  readonly tableSize: number;
  /** 2 where neighbours at a table are partners. */
  readonly sideSize: number;
  readonly round: number;
  readonly lastRound: number;
  readonly seed: number;
}

/** Players are indices here, and each table of counts is a square laid out row after row. */
interface History {
  readonly size: number;
  readonly partners: Uint16Array;
  readonly opponents: Uint16Array;
  readonly rests: number[];
  readonly attended: readonly number[];
}

const REPEATED_PARTNER = 100_000;
const MOST_ATTEMPTS = 40;
/** Shared out as attempts × rounds × players², so that a large field takes no longer. */
const EFFORT = 40_000;

/**
 * The players in the order of their seats, with those who rest last. A small field is played out
 * to the last round several times, and the first round of the best attempt is taken. An attempt
 * always continues the same way, so the plan found now is still there a round later.
 */
export function mixedSeating(mixing: Mixing): EntrantId[] {
  const roundsLeft = mixing.lastRound - mixing.round + 1;
  const affordable = Math.floor(EFFORT / (roundsLeft * mixing.players.length ** 2));
  const attempts = Math.min(MOST_ATTEMPTS, affordable);
  const past = historyOf(mixing);
  const attempt = (number: number, rounds: number): { first: number[]; cost: number } => {
    const history = copyOf(past);
    const planned = range(rounds).map((ahead) =>
      playRound(history, mixing, seededRandom(mixing.seed, number, mixing.round + ahead)),
    );
    return { first: required(planned[0]).seats, cost: sum(planned.map(({ cost }) => cost)) };
  };

  let best = attempt(0, attempts > 1 ? roundsLeft : 1);
  for (let number = 1; number < attempts && best.cost > 0; number++) {
    const next = attempt(number, roundsLeft);
    if (next.cost < best.cost) best = next;
  }
  return best.first.map((index) => required(mixing.players[index]));
}

function historyOf({ players, matches }: Mixing): History {
  const size = players.length;
  const restsOf = appearances(matches, 'rest');
  const playedBy = appearances(matches, 'contest');
  const history = {
    size,
    partners: new Uint16Array(size * size),
    opponents: new Uint16Array(size * size),
    rests: players.map(restsOf),
    attended: players.map((id) => restsOf(id) + playedBy(id)),
  };
  const indices = new Map(players.map((id, index) => [id, index]));
  for (const { sides } of matches) {
    record(
      history,
      sides.map(({ entrants }) => entrants.flatMap((id) => indices.get(id) ?? [])),
    );
  }
  return history;
}

function copyOf(history: History): History {
  const { partners, opponents, rests } = history;
  return {
    ...history,
    partners: partners.slice(),
    opponents: opponents.slice(),
    rests: [...rests],
  };
}

function record(history: History, sides: readonly (readonly number[])[]): void {
  const seated = sides.flatMap((side) => side.map((player) => ({ player, side })));
  for (const [a, b] of allPairs(seated)) {
    const counts = a.side === b.side ? history.partners : history.opponents;
    const count = (counts[a.player * history.size + b.player] ?? 0) + 1;
    counts[a.player * history.size + b.player] = count;
    counts[b.player * history.size + a.player] = count;
  }
}

/** Seats one round and adds it to `history`. */
function playRound(
  history: History,
  { tableSize, sideSize }: Mixing,
  random: Random,
): { seats: number[]; cost: number } {
  const { size, partners, opponents, rests, attended } = history;
  // Of those with fewest rests, a late entry is the last to sit out.
  const resting = shuffled(range(size), random)
    .sort((a, b) => (rests[a] ?? 0) - (rests[b] ?? 0) || (attended[b] ?? 0) - (attended[a] ?? 0))
    .slice(0, size % tableSize);
  const playing = shuffled(range(size), random).filter((player) => !resting.includes(player));
  const start =
    sideSize === 2
      ? cheapestPairsInBlocks(playing, (a, b) => partners[a * size + b] ?? 0).flat()
      : playing;

  const costOf = (table: readonly number[]): number => {
    let cost = 0;
    for (let seat = 1; seat < tableSize; seat++) {
      for (let other = 0; other < seat; other++) {
        const cell = (table[seat] ?? 0) * size + (table[other] ?? 0);
        const arePartners = seat - other <= seat % sideSize;
        cost += arePartners
          ? REPEATED_PARTNER * (partners[cell] ?? 0)
          : (opponents[cell] ?? 0) ** 2;
      }
    }
    return cost;
  };
  const tables = chunks(start, tableSize);
  swapWhileItHelps(tables, costOf);

  const cost = sum(tables.map(costOf));
  for (const table of tables) record(history, chunks(table, sideSize));
  for (const player of resting) rests[player] = (rests[player] ?? 0) + 1;
  return { seats: [...tables.flat(), ...resting], cost };
}

function swapWhileItHelps(tables: number[][], costOf: (table: readonly number[]) => number): void {
  const seats = tables.flatMap((table) => table.map((_, seat) => ({ table, seat })));
  type Placement = (typeof seats)[number];
  const swap = (a: Placement, b: Placement): void => {
    const moved = a.table[a.seat] ?? 0;
    a.table[a.seat] = b.table[b.seat] ?? 0;
    b.table[b.seat] = moved;
  };
  for (let improved = true; improved;) {
    improved = false;
    for (const a of seats) {
      for (const b of seats) {
        const own = costOf(a.table);
        if (own === 0) break;
        const before = own + costOf(b.table);
        swap(a, b);
        if (costOf(a.table) + costOf(b.table) < before) improved = true;
        else swap(a, b);
      }
    }
  }
}
