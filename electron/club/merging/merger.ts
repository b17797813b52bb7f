// One merge in progress: what each row of the other file is in this club, and the writing of it.
import { eq } from 'drizzle-orm';
import { ownGames, people } from '#db/schema/club';
import { Links } from './links';
import { lastIdOf, type Copy, type Parting } from './parting';
import { clearTree, readTree, writeTree, type Resolver, type Tree } from './trees';

export class Merger {
  readonly here: Copy;
  readonly there: Copy;
  readonly links: Links;
  /** By table and the other file's id. Null for what is known to be kept out. */
  readonly ids = new Map<string, Map<number, number | null>>();
  /** People of this club whom the other copy has found to be someone else of it. */
  readonly aliases = new Map<number, number>();
  /** People of the other file who are a second entry of someone there and here. */
  readonly doubles = new Set<number>();
  private readonly reserved = new Map<string, number>();

  constructor(readonly parting: Parting) {
    this.here = parting.here;
    this.there = parting.there;
    this.links = new Links(this.here.sqlite);
  }

  identify(table: string, otherId: number, ownId: number | null): void {
    this.ids.set(table, (this.ids.get(table) ?? new Map()).set(otherId, ownId));
  }

  readonly known: Resolver = (table, id) => this.ids.get(table)?.get(id) ?? null;

  /** For comparing the two files. What this one lacks gets an id that nothing here has. */
  comparing(copy: Copy): Resolver {
    return (table, id) => {
      const ownId = copy === this.here ? id : (this.known(table, id) ?? -id);
      return (table === 'people' && this.aliases.get(ownId)) || ownId;
    };
  }

  /** For writing. Results cannot do without their people or their game, even those kept out. */
  readonly resolve: Resolver = (table, id) => {
    const { db } = this.here.club;
    if (this.known(table, id) === null && table === 'people') {
      const nobody = db.insert(people).values({ name: '', status: 'anonymous' }).returning().get();
      this.identify(table, id, nobody.id);
    }
    if (this.known(table, id) === null && table === 'own_games') {
      const ownId = this.add(table, id, `own-${id}`);
      if (ownId) db.update(ownGames).set({ retired: true }).where(eq(ownGames.id, ownId)).run();
    }
    return this.known(table, id);
  };

  /** Gives a new row its id ahead of time. Nothing else may add to that table meanwhile. */
  reserve(table: string, otherId: number): void {
    const ownId = (this.reserved.get(table) ?? lastIdOf(this.here.sqlite, table)) + 1;
    this.reserved.set(table, ownId);
    this.identify(table, otherId, ownId);
  }

  /** Copies a row with all that belongs to it, and gives its id here. */
  add(table: string, otherId: number, title: string): number | null {
    const reserved = this.known(table, otherId);
    const ids = new Map(reserved ? [[table, [reserved]]] : []);
    const ownId = this.write(
      readTree(this.there.sqlite, table, otherId),
      ids,
      title,
    )(table, otherId);
    if (ownId) this.identify(table, otherId, ownId);
    return ownId;
  }

  /** The rows of the `kept` tables stay, and are overwritten in order; the others are made anew. */
  replace(
    trees: { readonly here: Tree; readonly there: Tree },
    { kept, title, resolve }: { kept: readonly string[]; title: string; resolve?: Resolver },
  ): void {
    clearTree(this.here.sqlite, trees.here, kept);
    const ids = [...trees.here]
      .filter(([{ name }]) => kept.includes(name))
      .map(([{ name }, rows]) => [name, rows.map(({ id }) => id)] as const);
    this.write(trees.there, new Map(ids), title, resolve);
  }

  private write(
    tree: Tree,
    ids: ReadonlyMap<string, readonly number[]>,
    title: string,
    resolve = this.resolve,
  ): Resolver {
    const placed = writeTree(this.here.sqlite, tree, { ids, resolve, title });
    this.links.follow(this.there.sqlite, tree, placed, this.known);
    return placed;
  }
}
