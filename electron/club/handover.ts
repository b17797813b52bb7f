// The open club, lent to another process for one command. What the command would have left in the
// app's memory comes back with its result: its step for Undo, and the rows that it wrote.
import { isDeepStrictEqual } from 'node:util';
import { isDamage, refusalOf } from '#db/file-errors';
import type { LentWrite } from '#db/file-watch';
import { markOf, type Mark } from '#db/lineage';
import { RecentRows } from '#db/recent-rows';
import { packed } from '#db/row-journal';
import { SEED_LIMIT, seededRandom } from '#engine/random';
import { refuse, type RefusalData } from '#engine/refusal';
import type { Club, ClubChange } from './club';
import { closeClub, openClub } from './club-file';
import type { Turn } from './history/history';

export interface Handover {
  readonly path: string;
  /** The command was meant for the club as it stood here. */
  readonly mark: Mark;
  readonly now: Date;
  readonly seed: number;
  /** The club is too large to be held in memory, so its recent rows are. */
  readonly holdsRows: boolean;
}

interface Traces {
  write?: LentWrite;
  change?: ClubChange;
  turn?: Turn;
}

export type Handback<T> = Traces &
  ({ readonly result: T } | { readonly refusal: RefusalData; readonly isDamage: boolean });

/** SQLite keeps readers out once it writes to the file, which it need not before the commit. */
const MOST_UNWRITTEN_KB = 256 * 1024;
/** Taking in more would hold up the app. A backup covers them instead. */
const MOST_HELD = { rows: 20_000, bytes: 32 * 2 ** 20 };

export async function withLentClub<T>(
  handover: Handover,
  work: (club: Club) => T | Promise<T>,
): Promise<Handback<T>> {
  const traces: Traces = {};
  const random = seededRandom(handover.seed);
  const club: Club = openClub(handover.path, {
    isChecked: true,
    beforeMigration: () => refuse('backups.overtaken'),
    now: () => handover.now,
    newSeed: () => random.below(SEED_LIMIT),
    onChange: (change) => (traces.change = change),
    guardWrite(write) {
      const { result, ...made } = writeFor(handover, club, write);
      traces.write = made;
      return result;
    },
  });
  try {
    const result = await work(club);
    return { ...traces, turn: lastTurnOf(club), result };
  } catch (error) {
    const refusal = refusalOf(error)?.data;
    if (!refusal) throw error;
    return { ...traces, turn: lastTurnOf(club), refusal, isDamage: isDamage(error) };
  } finally {
    closeClub(club);
  }
}

function writeFor<T>(handover: Handover, club: Club, write: () => T): LentWrite & { result: T } {
  const sqlite = club.db.$client;
  const recent = new RecentRows(sqlite, MOST_HELD);
  if (handover.holdsRows) recent.follow();
  sqlite.pragma(`cache_spill = ${-MOST_UNWRITTEN_KB}`);
  const transaction = sqlite.transaction(() => {
    if (!isDeepStrictEqual(markOf(sqlite), handover.mark)) refuse('backups.overtaken');
    const result = write();
    return { result, mark: markOf(sqlite), written: recent.read() };
  });
  return transaction.immediate();
}

function lastTurnOf({ history: { lastTurn: turn } }: Club): Turn | undefined {
  if (!turn || turn.action === 'cleared') return turn;
  return { ...turn, step: { ...turn.step, changes: packed(turn.step.changes) } };
}
