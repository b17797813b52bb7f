import type { Db } from '#db/connection';
import { statementOf } from '#db/prepared';
import type { Club } from '../club';

/** Changes with every write to the club, this program's or another's. */
export function stampOf({ db }: Club): string {
  const query = `SELECT total_changes() || ' ' || data_version FROM pragma_data_version`;
  return statementOf<[], string>(db.$client, query).pluck().get() ?? '';
}

/** For what takes a pass over the whole club: it is worked out again only after a write. */
export function remembered<Value>(work: (club: Club) => Value): (club: Club) => Value {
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
