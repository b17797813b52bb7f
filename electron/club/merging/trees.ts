// A row with all the rows that belong to it, such as a tournament down to its deals. What belongs
// to what is read from the schema's foreign keys, so a new table is merged without being named.
import type { Database } from 'better-sqlite3';
import { statementOf } from '#db/prepared';
import { tableNamed, TABLES, type ColumnShape, type TableShape } from '#db/tables';
import { refuse, required } from '#engine/refusal';
import { lastIdOf } from './parting';

export type Value = string | number | null;
export type Row = Readonly<Record<string, Value>> & { readonly id: number };

/** Its root comes first, and a table comes after those that it refers to. Rows are in id order. */
export type Tree = ReadonlyMap<TableShape, readonly Row[]>;

/** What a row of the tree's own file is in this club; null if nothing. */
export type Resolver = (table: string, id: number) => number | null;

/** Worked out again, or of use only on the laptop that runs the evening. */
export const NOT_MERGED = /^(cached_.*|clocks)$/;
/** They belong to a tournament or a season, but either copy may add some without changing it. */
export const MERGED_APART = ['pictures', 'season_weights'];

/** Two imports of one file, or two typings of one night, differ in these alone. */
const NOT_COMPARED = ['id', 'draw_seed', 'lot', 'currency', 'since'];

const parts = new Map<string, Map<TableShape, string>>();

/** The tables of a tree, each with the condition that finds its rows from the root's id. */
export function partsOf(root: string): ReadonlyMap<TableShape, string> {
  const known = parts.get(root);
  if (known) return known;

  const conditions = new Map([[tableNamed(root), 'id = ?']]);
  for (const [parent, condition] of conditions) {
    for (const table of TABLES) {
      const { name, owner } = table;
      if (owner?.parent !== parent.name || NOT_MERGED.test(name) || MERGED_APART.includes(name)) {
        continue;
      }
      const owners = `SELECT id FROM "${parent.name}" WHERE ${condition}`;
      conditions.set(table, `"${owner.name}" IN (${owners})`);
    }
  }
  const ordered = new Map<TableShape, string>();
  const seen = new Set<TableShape>();
  const place = (table: TableShape): void => {
    const condition = conditions.get(table);
    if (condition === undefined || seen.has(table)) return;
    seen.add(table);
    for (const { parent } of table.columns) if (parent) place(tableNamed(parent));
    ordered.set(table, condition);
  };
  conditions.keys().forEach(place);
  parts.set(root, ordered);
  return ordered;
}

export function readTree(sqlite: Database, root: string, id: number): Tree {
  const rowsOf = ({ name, columns }: TableShape, condition: string): Row[] => {
    const query = `SELECT ${namesOf(columns)} FROM "${name}" WHERE ${condition} ORDER BY id`;
    return statementOf<[number], Row>(sqlite, query).all(id);
  };
  return new Map([...partsOf(root)].map(([table, where]) => [table, rowsOf(table, where)]));
}

export function rowsIn(tree: Tree, table: string): readonly Row[] {
  return tree.get(tableNamed(table)) ?? [];
}

/** Equal for two trees that say the same, whatever their ids. */
export function contentOf(tree: Tree, resolve: Resolver): string {
  const places = idMaps(tree, (_table, index) => index);
  const valueOf = (row: Row, column: ColumnShape): Value | undefined => {
    const { name, parent, onDelete } = column;
    const inner = parent && places.get(parent)?.get(Number(row[name]));
    if (typeof inner === 'number') return inner;
    // Such a link is lost with what it points to, without a change to the row.
    if (onDelete === 'set null' && parent !== 'people') return undefined;
    return translated(row[name] ?? null, column, (table, id) =>
      table === 'tournaments' && !parent ? 0 : resolve(table, id),
    );
  };
  const tables = [...tree].map(([{ columns }, rows]) => {
    const compared = columns.filter(({ name }) => !NOT_COMPARED.includes(name));
    return rows.map((row) => compared.map((column) => valueOf(row, column)));
  });
  return JSON.stringify(tables);
}

export interface Placing {
  /** The ids that rows are to have, by table and in order. Those that exist are overwritten. */
  readonly ids: ReadonlyMap<string, readonly number[]>;
  readonly resolve: Resolver;
  /** For a refusal. */
  readonly title: string;
}

/** Gives where each row went. One whose owner is not in the club is left out. */
export function writeTree(
  sqlite: Database,
  tree: Tree,
  { ids, resolve, title }: Placing,
): Resolver {
  const next = new Map(tree.keys().map(({ name }) => [name, lastIdOf(sqlite, name) + 1]));
  const placed = idMaps(
    tree,
    (table, index) => ids.get(table)?.[index] ?? required(next.get(table)) + index,
  );
  const within: Resolver = (table, id) => {
    const inner = placed.get(table);
    return inner?.has(id) ? (inner.get(id) ?? null) : resolve(table, id);
  };

  for (const [table, rows] of tree) {
    const write = statementOf(sqlite, upsertInto(table));
    for (const row of rows) {
      const values = table.columns.map((column) => {
        const value = row[column.name] ?? null;
        if (value !== null && column.isReadable?.(`${value}`) === false) {
          refuse('merging.damaged', { name: title });
        }
        return column.name === 'id'
          ? within(table.name, row.id)
          : translated(value, column, within);
      });
      const isOrphan = table.columns.some(
        ({ name, onDelete }, at) => onDelete === 'cascade' && row[name] && values[at] === null,
      );
      if (isOrphan) placed.get(table.name)?.set(row.id, null);
      else write.run(values);
    }
  }
  return (table, id) => placed.get(table)?.get(id) ?? null;
}

/** Deletes the rows of a tree, but for the tables that are `kept`. */
export function clearTree(sqlite: Database, tree: Tree, kept: readonly string[]): void {
  for (const [{ name }, rows] of [...tree].reverse()) {
    if (kept.includes(name)) continue;
    const query = `DELETE FROM "${name}" WHERE id IN (SELECT value FROM json_each(?))`;
    statementOf(sqlite, query).run(JSON.stringify(rows.map(({ id }) => id)));
  }
}

/** Ids also stand in stored text: a club's own game in rules, and a closed season's nights. */
function translated(value: Value, column: ColumnShape, resolve: Resolver): Value {
  if (value === null) return null;
  if (column.parent) return typeof value === 'number' ? resolve(column.parent, value) : value;
  if (typeof value !== 'string') return value;

  const game = (id: string): string => `own-${resolve('own_games', Number(id))}`;
  if (column.name === 'game') return value.replace(/^own-(\d+)$/, (_, id: string) => game(id));
  if (!column.isReadable) return value;
  return value
    .replace(/"id":"own-(\d+)"/g, (_, id: string) => `"id":"${game(id)}"`)
    .replace(
      /"tournamentId":(\d+)/g,
      (_, id: string) => `"tournamentId":${resolve('tournaments', Number(id)) ?? 0}`,
    );
}

function idMaps(
  tree: Tree,
  idAt: (table: string, index: number) => number,
): Map<string, Map<number, number | null>> {
  return new Map(
    [...tree].map(([{ name }, rows]) => [
      name,
      new Map(rows.map(({ id }, index) => [id, idAt(name, index)])),
    ]),
  );
}

function upsertInto({ name, columns }: TableShape): string {
  const settings = columns
    .filter((column) => column.name !== 'id')
    .map((column) => `"${column.name}" = excluded."${column.name}"`);
  return `INSERT INTO "${name}" (${namesOf(columns)}) VALUES (${columns.map(() => '?').join()})
    ON CONFLICT (id) DO UPDATE SET ${settings.join()}`;
}

function namesOf(columns: readonly ColumnShape[]): string {
  return columns.map(({ name }) => `"${name}"`).join();
}
