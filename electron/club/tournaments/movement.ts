// In a Mitchell: which table is whose, who stays, and where the others go next.
import { message, type Message } from '#engine/refusal';
import { formatOf } from '#engine/tournament/formats';
import {
  seedStayingAt,
  skipAfter,
  stays,
  tableOf,
  tablesFor,
} from '#engine/tournament/formats/mitchell';
import type { Seeding } from './engine-input';
import type { StoredMatch, StoredRound, StoredStage, StoredTournament } from './stored';

export class Movement {
  private readonly seeds: ReadonlyMap<number | null, number>;
  private readonly holders: ReadonlyMap<number, number>;
  private readonly tables: number;

  private constructor(
    private readonly tournament: StoredTournament,
    participants: readonly Seeding[],
    private readonly rounds: number,
  ) {
    this.seeds = new Map(participants.map(({ entrantId, seed }) => [entrantId, seed]));
    this.holders = new Map(participants.map(({ entrantId, seed }) => [seed, entrantId]));
    this.tables = tablesFor(Math.max(0, ...this.holders.keys()));
  }

  /** Null in any other format. */
  static of(tournament: StoredTournament, { format, participants }: StoredStage): Movement | null {
    const moves = formatOf(format).seatsBySeed && 'rounds' in format;
    return moves ? new Movement(tournament, participants, format.rounds) : null;
  }

  /** Whether they are East–West. */
  moves(entrantId: number): boolean {
    return !stays(this.seeds.get(entrantId) ?? 0);
  }

  /** That of its North–South. */
  homeTable({ sides }: StoredMatch): number | undefined {
    const seed = sides.map(({ entrantId }) => this.seeds.get(entrantId) ?? 1).find(stays);
    return seed === undefined ? undefined : tablesFor(seed);
  }

  /** A few characters beside a name: "N–S", "E–W → 4". */
  ofEntrant({ number }: StoredRound, entrantId: number | null): Message | null {
    const seed = this.seeds.get(entrantId);
    if (seed === undefined) return null;
    if (stays(seed)) return message('formats.moves.stays');
    if (number >= this.rounds) return message('formats.moves.moves');

    const next = tableOf(seed, number + 1, this.tables);
    const host = this.tournament.entrants.get(this.holders.get(seedStayingAt(next)) ?? 0);
    if (!host || host.withdrawn) return message('formats.moves.toBye');
    const table =
      host.fixedTable ?? this.tournament.entrants.get(entrantId ?? 0)?.fixedTable ?? next;
    // In a hall with too few tables, the rest take whichever comes free.
    if (table > (this.tournament.tableCount ?? Infinity)) return message('formats.moves.moves');
    return message('formats.moves.to', { table });
  }

  /** What happens once the round is over, in a sentence. */
  ofRound({ number }: StoredRound): Message {
    if (number >= this.rounds) return message('formats.moves.last');
    return message(number === skipAfter(this.tables) ? 'formats.moves.skip' : 'formats.moves.up');
  }
}

/** Whoever cannot move is North–South at their own table, and takes their opponents along. */
export function withFixedStaying(
  { entrants }: StoredTournament,
  seats: readonly Seeding[],
): Seeding[] {
  const order = seats.map(({ entrantId }) => entrantId);
  const fixedTableOf = (id: number | undefined): number | null =>
    entrants.get(id ?? 0)?.fixedTable ?? null;
  const exchange = (a: number, b: number): void => {
    const [one, other] = [order[a], order[b]];
    if (one !== undefined && other !== undefined) [order[a], order[b]] = [other, one];
  };
  for (const id of [...order]) {
    const table = fixedTableOf(id);
    if (table === null) continue;
    const at = order.indexOf(id);
    const own = seedStayingAt(table) - 1;
    const home = own < order.length ? own : Math.min(at | 1, (order.length & ~1) - 1);
    if (home !== own && fixedTableOf(order[home]) !== null) continue;
    exchange(at, home);
    if ((at ^ 1) !== home && fixedTableOf(order[at ^ 1]) === null) exchange(at ^ 1, home ^ 1);
  }
  return seats.map((seat, at) => ({ ...seat, entrantId: order[at] ?? seat.entrantId }));
}
