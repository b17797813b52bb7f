import { isDeepStrictEqual } from 'node:util';
import type { Db } from '#db/connection';
import { statementOf } from '#db/prepared';
import type { Club } from './club';

/** For what takes a pass over the whole club: it is worked out again only under a new stamp. */
export function remembered<Stamp, Value>(
  stampOf: (club: Club) => Stamp,
  work: (club: Club, stamp: Stamp) => Value,
): (club: Club) => Value {
  const known = new WeakMap<Db, { stamp: Stamp; value: Value }>();
  return (club) => {
    const stamp = stampOf(club);
    const last = known.get(club.db);
    if (last && isDeepStrictEqual(last.stamp, stamp)) return last.value;
    const value = work(club, stamp);
    known.set(club.db, { stamp, value });
    return value;
  };
}

/** Changes with every write: this program's, or by `data_version` another's. */
export function anyWrite({ db }: Club): unknown {
  return statementOf(db.$client, 'SELECT total_changes(), * FROM pragma_data_version').get();
}
