// Taking a name out of a club file. It serves the open club and its backups alike, and those may be
// of an earlier format, so it works in plain SQL and asks before using what format 1 lacks.
import type { Database } from 'better-sqlite3';
import { readJson, writeJson } from '#db/json';
import { searchKey } from '#engine/text';
import { NO_NAME } from '../names';

export const MENTION_KINDS = ['honour', 'team', 'event', 'note'] as const;
type MentionKind = (typeof MENTION_KINDS)[number];

/** Typed text that holds some of a person's name. The same text in many rows is one mention. */
export interface Mention {
  readonly kind: MentionKind;
  readonly text: string;
}

export interface FoundMention extends Mention {
  readonly erased: string;
  /** It holds the whole name, or names their own team, and no namesake could be meant. */
  readonly isSure: boolean;
}

/** Somebody, with the entries that were merged into theirs. */
export interface Identity {
  readonly ids: readonly number[];
  readonly names: readonly string[];
  readonly nicknames: readonly string[];
}

interface Place {
  readonly kind: MentionKind;
  readonly table: string;
  readonly column: string;
  /** Which rows are the person's own. In another's team name, only the whole name is a mention. */
  readonly own?: string;
}

const THEM = '(SELECT value FROM json_each(:ids))';
const THEIR_SIDES = `SELECT side_id FROM players WHERE person_id IN ${THEM}`;
const THEIR_ENTRANTS = `
  SELECT entrant_id FROM entrant_people WHERE person_id IN ${THEM}
  UNION SELECT entrant_id FROM sides WHERE id IN (${THEIR_SIDES}) AND entrant_id IS NOT NULL`;

const PLACES: readonly Place[] = [
  { kind: 'honour', table: 'honour_winners', column: 'name' },
  { kind: 'team', table: 'entrants', column: 'name', own: `id IN (${THEIR_ENTRANTS})` },
  { kind: 'team', table: 'sides', column: 'name', own: `id IN (${THEIR_SIDES})` },
  { kind: 'event', table: 'tournaments', column: 'name' },
  { kind: 'event', table: 'seasons', column: 'name' },
  { kind: 'event', table: 'honours', column: 'title' },
  { kind: 'note', table: 'penalties', column: 'note', own: `entrant_id IN (${THEIR_ENTRANTS})` },
];

/** Who went into whom is in the log, whose last word on a duplicate says if the merge stands. */
const MERGED_IDS = `
  WITH RECURSIVE merges AS (
    SELECT subjects ->> 'person' AS kept, subjects ->> 'otherPerson' AS gone, action, max(id)
    FROM change_log WHERE key = 'members.log.merged' AND json_valid(subjects) GROUP BY gone
  ), merged(id) AS (
    SELECT ? UNION SELECT gone FROM merges JOIN merged ON kept = merged.id WHERE action <> 'undone')
  SELECT id FROM merged`;

const WORD = /[\p{L}\p{M}\d]+/gu;
/** `De` or `La` alone tells of nobody. */
const SHORTEST_TELLING = 3;

export function identityOf(sqlite: Database, personId: number): Identity {
  return knownAs(sqlite, sqlite.prepare<[number], number>(MERGED_IDS).pluck().all(personId));
}

export function knownAs(sqlite: Database, ids: readonly number[]): Identity {
  const texts = (query: string): string[] =>
    sqlite
      .prepare<object, string>(query)
      .pluck()
      .all({ ids: JSON.stringify(ids) })
      .filter(Boolean);
  const remembered = `
    SELECT name ->> 0 FROM log_names WHERE kind = 'person' AND subject_id IN ${THEM}`;
  return {
    ids,
    names: [
      ...texts(`SELECT name FROM people WHERE id IN ${THEM}`),
      ...(hasLogNames(sqlite) ? texts(remembered) : []),
    ],
    nicknames: texts(`SELECT nickname FROM people WHERE id IN ${THEM}`),
  };
}

export function findMentions(sqlite: Database, person: Identity): FoundMention[] {
  const found = mentionsIn(sqlite, person).map(({ mention }) => mention);
  return [...Map.groupBy(found, ({ kind, text }) => `${kind} ${text}`).values()].flatMap(
    (same) => same.find(({ isSure }) => isSure) ?? same.slice(0, 1),
  );
}

/** Blanks the person, and their name in each mention that `isChosen` takes. Nothing else changes. */
export function eraseName(
  sqlite: Database,
  person: Identity,
  isChosen: (mention: FoundMention) => boolean,
): void {
  for (const { mention, write } of mentionsIn(sqlite, person)) if (isChosen(mention)) write();

  const ids = { ids: JSON.stringify(person.ids) };
  if (hasLogNames(sqlite)) {
    sqlite
      .prepare(`UPDATE people SET was_guest = 1 WHERE status = 'guest' AND id IN ${THEM}`)
      .run(ids);
    eraseFromLog(sqlite, person);
  }
  const blank = `UPDATE people SET name = '', nickname = NULL, status = 'anonymous'`;
  sqlite.prepare(`${blank} WHERE id IN ${THEM}`).run(ids);
}

export function isSameMention(one: Mention, other: Mention): boolean {
  return one.kind === other.kind && one.text === other.text;
}

interface Occurrence {
  readonly mention: FoundMention;
  write(): void;
}

function mentionsIn(sqlite: Database, person: Identity): Occurrence[] {
  const ids = JSON.stringify(person.ids);
  const { holdsWhole, without } = readerOf(person);
  const others = sqlite.prepare<object, string>(`SELECT name FROM people WHERE id NOT IN ${THEM}`);
  const hasNamesake = others.pluck().all({ ids }).some(holdsWhole);

  const mentionOf = (kind: MentionKind, text: string, isOwn?: boolean): FoundMention[] => {
    const erased = without(text);
    if (erased === text || (kind === 'team' && !isOwn && !holdsWhole(text))) return [];
    return [{ kind, text, erased, isSure: isOwn || (holdsWhole(text) && !hasNamesake) }];
  };

  const inColumns = PLACES.flatMap(({ kind, table, column, own }) => {
    const query = `SELECT id, ${column}, ${own ?? ':ids IS NULL'} FROM ${table} WHERE ${column} <> ''`;
    const update = `UPDATE ${table} SET ${column} = ? WHERE id = ?`;
    const rows = sqlite.prepare<object, [number, string, number]>(query).raw().all({ ids });
    return rows.flatMap(([id, text, isOwn]) =>
      mentionOf(kind, text, own ? isOwn === 1 : undefined).map((mention) => ({
        mention,
        write: () => sqlite.prepare(update).run(mention.erased, id),
      })),
    );
  });

  const frozen = `
    SELECT seasons.id, night.key, night.value ->> 'name'
    FROM seasons, json_each(iif(json_valid(frozen_nights), frozen_nights, '[]')) AS night`;
  // Joining makes it plain text again, which Undo's triggers would otherwise note as JSON.
  const rename = `UPDATE seasons SET frozen_nights = json_set(frozen_nights, ?, ?) || '' WHERE id = ?`;
  const nights = sqlite.prepare<[], [number, number, string]>(frozen).raw().all();
  const inFrozenNights = nights.flatMap(([id, night, text]) =>
    mentionOf('event', text).map((mention) => ({
      mention,
      write: () => sqlite.prepare(rename).run(`$[${night}].name`, mention.erased, id),
    })),
  );
  return [...inColumns, ...inFrozenNights];
}

/** What is gone cannot be offered, so its remembered name loses theirs unasked. */
function eraseFromLog(sqlite: Database, person: Identity): void {
  const { holdsWhole, without } = readerOf(person);
  const all = sqlite.prepare<[], [string, number, string]>(
    'SELECT kind, subject_id, name FROM log_names',
  );
  const update = sqlite.prepare('UPDATE log_names SET name = ? WHERE kind = ? AND subject_id = ?');
  for (const [kind, id, stored] of all.raw().all()) {
    const sides = (readJson('logName', stored) ?? ['']).map((side) => {
      if (typeof side !== 'string') return side;
      if (kind !== 'person') return without(side);
      return person.ids.includes(id) || holdsWhole(side) ? '' : side;
    });
    const erased = writeJson('logName', sides);
    if (erased !== stored) update.run(erased, kind, id);
  }
}

function hasLogNames(sqlite: Database): boolean {
  return sqlite.prepare(`SELECT 1 FROM sqlite_schema WHERE name = 'log_names'`).get() !== undefined;
}

interface NameReader {
  /** Every word of one of their names is there, in any order. */
  holdsWhole(text: string): boolean;
  without(text: string): string;
}

function readerOf({ names, nicknames }: Identity): NameReader {
  const wordsOf = (text: string): string[] => searchKey(text).match(WORD) ?? [];
  const wholes = names.map(wordsOf).filter((words) => words.length > 0);
  const theirs = new Set([...names, ...nicknames].flatMap(wordsOf));

  const holdsWhole = (text: string): boolean => {
    const words = new Set(wordsOf(text));
    return wholes.some((whole) => whole.every((word) => words.has(word)));
  };
  const without = (text: string): string => {
    const isTelling = (word: string): boolean =>
      theirs.has(word) && word.length >= SHORTEST_TELLING;
    if (!wordsOf(text).some(isTelling) && !holdsWhole(text)) return text;
    return text
      .replace(WORD, (word) => (theirs.has(searchKey(word)) ? NO_NAME : word))
      .replace(new RegExp(`${NO_NAME}([ '’]${NO_NAME})+`, 'g'), NO_NAME);
  };
  return { holdsWhole, without };
}
