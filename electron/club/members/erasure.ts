// Taking a name out of a club file. It serves the open club and its backups alike, and those may be
// of an earlier format, so it works in plain SQL and asks before using what a format may lack.
import type { Database } from 'better-sqlite3';
import { readJson, writeJson } from '#db/json';
import { searchKey } from '#engine/text';
import { NO_NAME } from '../names';
import { eraseDetails, hasColumn } from './erasure-of-details';

export const MENTION_KINDS = ['honour', 'team', 'event', 'note', 'caption', 'prize'] as const;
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
  /** In a column of JSON: the keys under which typed text stands. */
  readonly keys?: readonly string[];
}

const THEM = '(SELECT value FROM json_each(:ids))';
const THEIR_SIDES = `SELECT side_id FROM players WHERE person_id IN ${THEM}`;
const THEIR_ENTRANTS = `
  SELECT entrant_id FROM entrant_people WHERE person_id IN ${THEM}
  UNION SELECT entrant_id FROM sides WHERE id IN (${THEIR_SIDES}) AND entrant_id IS NOT NULL`;

const THEIR_FROZEN_SIDES = `SELECT side_id FROM frozen_side_people WHERE person_id IN ${THEM}`;

const PLACES: readonly Place[] = [
  { kind: 'honour', table: 'honour_winners', column: 'name' },
  { kind: 'team', table: 'entrants', column: 'name', own: `id IN (${THEIR_ENTRANTS})` },
  { kind: 'team', table: 'sides', column: 'name', own: `id IN (${THEIR_SIDES})` },
  { kind: 'team', table: 'entrants', column: 'home_club' },
  { kind: 'team', table: 'frozen_sides', column: 'name', own: `id IN (${THEIR_FROZEN_SIDES})` },
  { kind: 'event', table: 'tournaments', column: 'name' },
  { kind: 'event', table: 'corrections', column: 'imported_name' },
  { kind: 'event', table: 'regulations', column: 'name' },
  { kind: 'event', table: 'seasons', column: 'frozen_nights', keys: ['name'] },
  { kind: 'caption', table: 'pictures', column: 'caption' },
  { kind: 'prize', table: 'prizes', column: 'terms', keys: ['title', 'words'] },
  { kind: 'prize', table: 'regulations', column: 'settings', keys: ['title', 'words'] },
  { kind: 'event', table: 'seasons', column: 'name' },
  { kind: 'event', table: 'honours', column: 'title' },
  { kind: 'note', table: 'penalties', column: 'note', own: `entrant_id IN (${THEIR_ENTRANTS})` },
];

/** Who went into whom is in the log, whose last word on a duplicate says if the merge stands. */
const MERGES = `
  SELECT gone, kept FROM (
    SELECT subjects ->> 'person' AS kept, subjects ->> 'otherPerson' AS gone, action, max(id)
    FROM change_log WHERE key = 'members.log.merged' AND json_valid(subjects) GROUP BY gone)
  WHERE action <> 'undone'`;

const WORD = /[\p{L}\p{M}\d]+/gu;
/** `De` or `La` alone tells of nobody. */
const SHORTEST_TELLING = 3;

/** For each entry that was merged away, the person who has its results now. */
export function mergedInto(sqlite: Database): Map<number, number> {
  const merges = new Map(sqlite.prepare<[], [number, number]>(MERGES).raw().all());
  const last = (id: number): number => {
    const chain = new Set([id]);
    for (const each of chain) chain.add(merges.get(each) ?? each);
    return [...chain].at(-1) ?? id;
  };
  return new Map(merges.keys().map((gone) => [gone, last(gone)]));
}

export function identityOf(sqlite: Database, personId: number): Identity {
  const merged = [...mergedInto(sqlite)].flatMap(([gone, kept]) => (kept === personId ? gone : []));
  return knownAs(sqlite, [personId, ...merged]);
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
  const former = `SELECT name FROM former_names WHERE person_id IN ${THEM}`;
  return {
    ids,
    names: [
      ...texts(`SELECT name FROM people WHERE id IN ${THEM}`),
      ...(hasColumn(sqlite, 'log_names', 'name') ? texts(remembered) : []),
      ...(hasColumn(sqlite, 'former_names', 'name') ? texts(former) : []),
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

/** Blanks the person with their details, and their name in each mention that `isChosen` takes. */
export function eraseName(
  sqlite: Database,
  person: Identity,
  isChosen: (mention: FoundMention) => boolean,
): void {
  const chosen = mentionsIn(sqlite, person).filter(({ mention }) => isChosen(mention));
  for (const { write } of chosen) write();

  const ids = { ids: JSON.stringify(person.ids) };
  if (hasColumn(sqlite, 'log_names', 'name')) {
    sqlite
      .prepare(`UPDATE people SET was_guest = 1 WHERE status = 'guest' AND id IN ${THEM}`)
      .run(ids);
    eraseFromLog(sqlite, person, new Set(chosen.map(({ mention }) => mention.text)));
  }
  for (const id of person.ids) eraseDetails(sqlite, id);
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

  return PLACES.filter(({ table, column }) => hasColumn(sqlite, table, column)).flatMap((place) =>
    textsIn(sqlite, place, ids).flatMap(({ text, isOwn, write }) =>
      mentionOf(place.kind, text, isOwn).map((mention) => ({
        mention,
        write: () => write(mention.erased),
      })),
    ),
  );
}

interface TypedText {
  readonly text: string;
  readonly isOwn?: boolean;
  write(text: string): void;
}

function textsIn(sqlite: Database, { table, column, own, keys }: Place, ids: string): TypedText[] {
  if (keys) {
    const query = `
      SELECT ${table}.id, node.fullkey, node.atom
      FROM ${table}, json_tree(iif(json_valid(${column}), ${column}, '[]')) AS node
      WHERE node.type = 'text' AND node.key IN (SELECT value FROM json_each(?))`;
    // Joining makes it plain text again, which Undo's triggers would otherwise note as JSON.
    const update = `UPDATE ${table} SET ${column} = json_set(${column}, ?, ?) || '' WHERE id = ?`;
    const nodes = sqlite.prepare<[string], [number, string, string]>(query).raw();
    return nodes.all(JSON.stringify(keys)).map(([id, path, text]) => ({
      text,
      write: (erased) => sqlite.prepare(update).run(path, erased, id),
    }));
  }
  const query = `SELECT id, ${column}, ${own ?? ':ids IS NULL'} FROM ${table} WHERE ${column} <> ''`;
  const update = `UPDATE ${table} SET ${column} = ? WHERE id = ?`;
  const rows = sqlite.prepare<object, [number, string, number]>(query).raw().all({ ids });
  return rows.map(([id, text, isOwn]) => ({
    text,
    isOwn: own ? isOwn === 1 : undefined,
    write: (erased) => sqlite.prepare(update).run(erased, id),
  }));
}

/**
 * What is gone cannot be offered, so its remembered name loses theirs unasked, but only where it
 * holds all of it: `Trofeo Bianchi` and `Luigi Rossi` say nothing of Mario Rossi.
 */
function eraseFromLog(sqlite: Database, person: Identity, chosen: ReadonlySet<string>): void {
  const { holdsWhole, without } = readerOf(person);
  const theirs = new Set(person.names.map(wordsInOrder));
  const all = sqlite.prepare<[], [string, number, string, number]>(
    'SELECT kind, subject_id, name, subject_id IN (SELECT id FROM people) FROM log_names',
  );
  const merged = mergedInto(sqlite);
  const update = sqlite.prepare('UPDATE log_names SET name = ? WHERE kind = ? AND subject_id = ?');
  for (const [kind, id, stored, isPresent] of all.raw().all()) {
    const sides = (readJson('logName', stored) ?? ['']).map((side) => {
      if (typeof side !== 'string') return side;
      if (kind !== 'person') return holdsWhole(side) || chosen.has(side) ? without(side) : side;
      // A deleted entry of just that name was theirs too, as far as anyone could tell.
      const isDeletedDouble = !isPresent && !merged.has(id) && theirs.has(wordsInOrder(side));
      return person.ids.includes(id) || isDeletedDouble ? '' : side;
    });
    const erased = writeJson('logName', sides);
    if (erased !== stored) update.run(erased, kind, id);
  }
}

function wordsOf(text: string): string[] {
  return searchKey(text).match(WORD) ?? [];
}

function wordsInOrder(text: string): string {
  return wordsOf(text).sort().join();
}

interface NameReader {
  /** Every word of one of their names is there, in any order. */
  holdsWhole(text: string): boolean;
  without(text: string): string;
}

function readerOf({ names, nicknames }: Identity): NameReader {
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
