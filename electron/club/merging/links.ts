// A link to an entrant or a match from outside its tournament: a sheet's photograph, or a
// qualifier's entry in a heat. Such rows get new ids, so the link is found again by what they are.
import type { Database } from 'better-sqlite3';
import { statementOf } from '#db/prepared';
import { TABLES } from '#db/tables';
import type { Resolver, Tree } from './trees';

const ENTRANTS = `
  SELECT id, name, (
    SELECT json_group_array(person_id) FROM entrant_people WHERE entrant_id = entrants.id)
  FROM entrants WHERE tournament_id = ? ORDER BY id`;
const MATCHES = `
  SELECT matches.id, stages.number || ' ' || rounds.number || ' ' || coalesce(slot, ''), (
    SELECT json_group_array(coalesce(entrant_id, 0) ORDER BY position) FROM sides
    WHERE match_id = matches.id)
  FROM matches LEFT JOIN rounds ON rounds.id = round_id LEFT JOIN stages ON stages.id = stage_id
  WHERE matches.tournament_id = ? ORDER BY matches.id`;

export const LINKED_TABLES = ['entrants', 'matches'] as const;
type LinkedTable = (typeof LINKED_TABLES)[number];

/** By id, and in that order. People are told by their ids in this club. */
export function addressesIn(
  sqlite: Database,
  tournamentId: number,
  resolve: Resolver,
): Record<LinkedTable, Map<number, string>> {
  const read = (
    query: string,
    address: (text: string, ids: number[]) => string,
  ): Map<number, string> => {
    const rows = statementOf<[number], [number, string | null, string]>(sqlite, query)
      .raw()
      .all(tournamentId);
    return new Map(rows.map(([id, text, ids]) => [id, address(text ?? '', JSON.parse(ids))]));
  };
  const entrants = read(ENTRANTS, (name, people) =>
    people.length > 0 ? `${people.map((id) => resolve('people', id)).sort()}` : name,
  );
  const matches = read(MATCHES, (round, sides) =>
    JSON.stringify([round, sides.map((id) => entrants.get(id))]),
  );
  return { entrants, matches };
}

interface LinkColumn {
  readonly table: string;
  readonly column: string;
  readonly target: LinkedTable;
}

interface Link extends LinkColumn {
  readonly rowId: number;
  /** In the file that it was read from. */
  readonly tournamentId: number;
  readonly address: string | undefined;
  readonly resolve: Resolver;
}

const LINK_COLUMNS = TABLES.flatMap(({ name: table, columns }) =>
  columns.flatMap(({ name: column, parent, onDelete }): LinkColumn[] => {
    const target = LINKED_TABLES.find((linked) => linked === parent);
    return target && onDelete === 'set null' ? [{ table, column, target }] : [];
  }),
);

const same: Resolver = (_table, id) => id;

export class Links {
  private readonly links: Link[] = [];

  constructor(private readonly sqlite: Database) {}

  /** Before the tournament's rows are replaced. */
  keep(tournamentId: number): void {
    const addresses = addressesIn(this.sqlite, tournamentId, same);
    for (const link of LINK_COLUMNS) {
      const { table, column, target } = link;
      const query = `SELECT id, "${column}" FROM "${table}"
        WHERE "${column}" IN (SELECT id FROM ${target} WHERE tournament_id = ?)`;
      const rows = statementOf<[number], [number, number]>(this.sqlite, query).raw();
      for (const [rowId, id] of rows.all(tournamentId)) {
        const address = addresses[target].get(id);
        this.links.push({ ...link, rowId, tournamentId, address, resolve: same });
      }
    }
  }

  /** For a tree of another file that has been written, with its rows `placed`. */
  follow(source: Database, tree: Tree, placed: Resolver, resolve: Resolver): void {
    for (const [{ name }, rows] of tree) {
      for (const link of LINK_COLUMNS.filter(({ table }) => table === name)) {
        const { column, target } = link;
        const owner = statementOf<[number], number | null>(
          source,
          `SELECT tournament_id FROM ${target} WHERE id = ?`,
        ).pluck();
        for (const row of rows) {
          const [id, rowId] = [Number(row[column]), placed(name, row.id)];
          const tournamentId = id && !placed(target, id) && owner.get(id);
          if (!tournamentId || !rowId) continue;
          const address = addressesIn(source, tournamentId, resolve)[target].get(id);
          this.links.push({ ...link, rowId, tournamentId, address, resolve });
        }
      }
    }
  }

  /** Once everything is written. A link whose target is no longer there stays empty. */
  restore(): void {
    for (const { table, column, target, rowId, tournamentId, address, resolve } of this.links) {
      const addresses = addressesIn(this.sqlite, resolve('tournaments', tournamentId) ?? 0, same);
      const [id] = addresses[target].entries().find(([, each]) => each === address) ?? [];
      const update = `UPDATE "${table}" SET "${column}" = ? WHERE id = ? AND "${column}" IS NULL`;
      if (id) statementOf(this.sqlite, update).run(id, rowId);
    }
  }
}
