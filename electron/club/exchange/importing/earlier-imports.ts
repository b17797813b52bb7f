// A tournament is known by its name and date: those that it has, or those that it came in with.
import { sql } from 'drizzle-orm';
import type { Club } from '#club/club';
import { TOURNAMENT_GAME } from '#club/games/rules';
import { note } from '#club/history/notes';
import { correctionsOf, importedIdentities } from '#club/tournaments/corrections';
import { tournaments } from '#db/schema/tournaments';
import { refuse, type Message } from '#engine/refusal';
import { nameKey } from '#engine/text';

interface Identity {
  readonly name: string;
  readonly date: string | null;
}

type Stored = Pick<typeof tournaments.$inferSelect, 'id' | 'name' | 'date' | 'origin'> & {
  readonly game: string | null;
};

export class EarlierImports {
  private readonly present: Map<string, Stored[]>;
  private readonly former: Map<string, Stored>;
  private readonly taken = new Set<number>();

  constructor(private readonly club: Club) {
    const { id, name, date, origin } = tournaments;
    const game = sql<string | null>`${sql.raw(TOURNAMENT_GAME)}`;
    const all = club.db.select({ id, name, date, origin, game }).from(tournaments).all();
    const cameAs = importedIdentities(club);
    this.present = Map.groupBy(all, keyOf);
    this.former = new Map(
      all.flatMap((stored) => {
        const identity = cameAs.get(stored.id);
        return identity ? [[keyOf(identity), stored]] : [];
      }),
    );
  }

  /** Each is given only once. One that was run in the app is never replaced. */
  replacedBy(identity: Identity): Stored | undefined {
    const same = this.present.get(keyOf(identity)) ?? [];
    if (same.some(({ origin }) => origin === 'app')) {
      refuse('exchange.run-in-the-app', { name: identity.name }, 'tournament');
    }
    const found = same.find(({ id }) => !this.taken.has(id)) ?? this.former.get(keyOf(identity));
    if (!found || this.taken.has(found.id)) return undefined;
    this.taken.add(found.id);
    return found;
  }

  /** What was corrected by hand in the tournament that is replaced. */
  lossesOf({ name, replaced }: { name: string; replaced: number | undefined }): Message[] {
    const corrections = replaced === undefined ? [] : correctionsOf(this.club, replaced);
    return corrections.map((what) => ({
      key: 'exchange.import.loss',
      params: { name },
      parts: { what },
    }));
  }
}

function keyOf({ name, date }: Identity): string {
  return `${date} ${nameKey(name)}`;
}

/** A merge with another copy of the club must know which of them were `replaced`. */
export function noteImported(
  club: Club,
  ids: readonly number[],
  replaced: readonly number[],
): void {
  if (ids.length === 1) note(club, 'exchange.log.tournament', { tournament: ids[0] });
  else
    note(club, 'exchange.log.tournaments', {}, { count: ids.length, replaced: replaced.join(' ') });
}
