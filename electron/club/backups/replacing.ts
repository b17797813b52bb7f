// Whatever replaces a file first keeps what it replaces.
import fs from 'node:fs';
import path from 'node:path';
import type { Database } from 'better-sqlite3';
import { readWithoutWriting, type FileSummary } from '#db/check';
import { placeChecked, type DraftWriter, type FileChecker } from '#db/copy';
import { rename } from '#db/disk';
import { refusalOf } from '#db/file-errors';
import { markOf, surelyHolds } from '#db/lineage';
import { Refusal, refuse, type Confirmed, type Message } from '#engine/refusal';
import type { Club } from '../club';
import { unusedClubPath } from '../club-file';
import type { Backups } from './backups';

export const WOULD_LOSE = 'backups.would-lose';

/** About entries that only the replaced file holds. Without `confirmed`, nobody is asked. */
export interface Question {
  readonly confirmed?: Confirmed;
  readonly wordDate?: (date: string) => string;
}

interface Replacement extends Question {
  readonly write: DraftWriter;
  readonly check: FileChecker;
}

/** Not a file that the backups of this club could list. */
const UNLISTABLE = ['file.damaged', 'file.not-a-club', 'file.other-database', 'file.newer'];
const ANOTHER_CLUB = new Error('The file is another club’s');

/**
 * Puts a file of `club` at `target`. Another copy of the club that lies there becomes a backup, and
 * anything else stays beside it under a new name.
 */
export async function replaceKeeping(
  backups: Backups,
  club: Club,
  target: string,
  replacement: Replacement,
): Promise<FileSummary> {
  const { write, check } = replacement;
  const before = await stampOf(target);
  const isSetAside = before !== undefined && !(await backUp(backups, club, target, replacement));

  return placeChecked(target, write, async (draft) => {
    if ((await stampOf(target)) !== before) refuse('backups.overtaken');
    const summary = await check(draft);
    if (isSetAside) await setAside(target);
    return summary;
  });
}

/** Nothing for a file that is absent or empty. */
async function stampOf(file: string): Promise<string | undefined> {
  const found = await fs.promises.stat(file).catch(() => undefined);
  if (found?.isDirectory()) refuse('file.is-folder');
  return found?.size ? `${found.ino} ${found.size} ${found.mtimeMs}` : undefined;
}

async function backUp(
  backups: Backups,
  { db: { $client: own } }: Club,
  file: string,
  { confirmed = true, wordDate = String }: Question,
): Promise<boolean> {
  try {
    await backups.takeReplaced(file, (copy, { mark }) => {
      if (!own.open) refuse('backups.overtaken');
      if (mark.uid !== markOf(own).uid) throw ANOTHER_CLUB;
      if (surelyHolds(own, mark)) return false;
      if (confirmed === true || (confirmed && confirmed.includes(WOULD_LOSE))) return true;

      const consequences = readWithoutWriting(copy, (other) => onlyIn(other, own, wordDate));
      throw new Refusal({ code: WOULD_LOSE, params: { file: path.basename(file) }, consequences });
    });
    return true;
  } catch (error) {
    if (error === ANOTHER_CLUB || UNLISTABLE.includes(refusalOf(error)?.code ?? '')) return false;
    throw error;
  }
}

async function setAside(link: string): Promise<void> {
  const file = await fs.promises.realpath(link);
  const { dir, name } = path.parse(file);
  const aside = unusedClubPath(dir, `${name} ~`);
  await rename(file, aside);
  if (fs.existsSync(`${file}-journal`)) await rename(`${file}-journal`, `${aside}-journal`);
}

const MOST_LISTED = 8;

/** These may use only what every format has. */
const NIGHTS = `
  SELECT name, coalesce(date, '') AS date, (
    SELECT count(*) FROM matches JOIN cached_matches ON match_id = matches.id
    WHERE matches.tournament_id = tournaments.id AND state = 'finished' AND matches.kind = 'contest'
  ) AS matches
  FROM tournaments ORDER BY date DESC, id DESC`;
const NAMES = `SELECT name FROM people WHERE name <> ''`;
const CHANGES = `SELECT id || ' ' || at FROM change_log`;

interface Night {
  readonly name: string;
  readonly date: string;
  readonly matches: number;
}

/** In the user's terms, what one copy of a club has and another lacks. */
function onlyIn(other: Database, own: Database, wordDate: (date: string) => string): Message[] {
  const nightsOf = (sqlite: Database): Night[] => sqlite.prepare<[], Night>(NIGHTS).all();
  const known = Map.groupBy(nightsOf(own), ({ name, date }) => `${date} ${name}`);
  const nights = nightsOf(other).filter(
    ({ name, date, matches }) =>
      !known.get(`${date} ${name}`)?.some((night) => night.matches >= matches),
  );
  const lacking = (query: string): number => {
    const valuesOf = (sqlite: Database): unknown[] => sqlite.prepare(query).pluck().all();
    return new Set(valuesOf(other)).difference(new Set(valuesOf(own))).size;
  };

  const counted: [Message['key'], number][] = [
    ['backups.lost.moreNights', nights.length - MOST_LISTED],
    ['backups.lost.people', lacking(NAMES)],
    ['backups.lost.changes', lacking(CHANGES) || markOf(other).moves - markOf(own).moves],
  ];
  return [
    ...nights.slice(0, MOST_LISTED).map(({ name, date, matches }): Message => ({
      key: 'backups.lost.night',
      params: { name: date ? `${name} (${wordDate(date)})` : name, count: matches },
    })),
    ...counted.filter(([, count]) => count > 0).map(([key, count]) => ({ key, params: { count } })),
  ];
}
