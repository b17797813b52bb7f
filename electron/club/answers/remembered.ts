import type { Db } from '#db/connection';
import { statementOf } from '#db/prepared';
import type { Club } from '../club';

/** Changes whenever something that was worked out from the club may have changed. */
type Stamp = (club: Club) => string;

/** For what takes a pass over the whole club: it is worked out again only under a new stamp. */
export function remembered<Value>(
  stampOf: Stamp,
  work: (club: Club) => Value,
): (club: Club) => Value {
  const known = new WeakMap<Db, { stamp: string; value: Value }>();
  return (club) => {
    const stamp = stampOf(club);
    const last = known.get(club.db);
    if (last?.stamp === stamp) return last.value;
    const value = work(club);
    known.set(club.db, { stamp, value });
    // A refusal, such as of a locked file, says nothing of the next attempt.
    if (value instanceof Promise) value.catch(() => known.delete(club.db));
    return value;
  };
}

/** Changes with every write, this program's or another's. */
export const anyWrite: Stamp = (club) => stampFrom(club, 'total_changes()');

const isFinished = (id: string): string => `(SELECT finished FROM tournaments WHERE id = ${id})`;
const onFinishedSide = (row: string): string =>
  isFinished(`(
    SELECT tournament_id FROM sides JOIN matches ON matches.id = match_id
    WHERE sides.id = ${row}.side_id)`);

/** The caches hear of every change to a tournament but these: its end, and who sat on a side. */
const CHANGES_TO_THE_PAST = [
  `INSERT ON stale_tournaments WHEN ${isFinished('new.id')}`,
  'UPDATE ON tournaments WHEN old.finished',
  'DELETE ON tournaments WHEN old.finished',
  `INSERT ON players WHEN ${onFinishedSide('new')}`,
  `UPDATE ON players WHEN ${onFinishedSide('new')}`,
  `DELETE ON players WHEN ${onFinishedSide('old')}`,
  // As when all the caches are worked out again.
  `DELETE ON cached_places WHEN ${isFinished('old.tournament_id')}`,
];

const counts = new WeakMap<Db, { changes: number }>();

/** Changes with a finished tournament, and so not with each deal of tonight's. */
export const changeToThePast: Stamp = (club) => {
  const count = counts.get(club.db) ?? countChanges(club.db);
  return `${count.changes} ${stampFrom(club, "''")}`;
};

function countChanges(db: Db): { changes: number } {
  const count = { changes: 0 };
  db.$client.function('note_past_change', () => ++count.changes);
  for (const [index, change] of CHANGES_TO_THE_PAST.entries()) {
    db.$client.exec(`
      CREATE TEMP TRIGGER IF NOT EXISTS past_${index} AFTER ${change}
      BEGIN SELECT note_past_change(); END`);
  }
  counts.set(db, count);
  return count;
}

/** `data_version` changes when another program writes. */
function stampFrom({ db }: Club, own: string): string {
  const query = `SELECT ${own} || ' ' || data_version FROM pragma_data_version`;
  return statementOf<[], string>(db.$client, query).pluck().get() ?? '';
}
