import { asc, eq, sql } from 'drizzle-orm';
import { preparedOnce } from '#db/prepared';
import { people } from '#db/schema/club';
import { players, sides } from '#db/schema/matches';
import { entrantPeople, entrants } from '#db/schema/tournaments';
import type { BotLevel } from '#engine/vocabulary';
import type { Club } from '../club';

/** With neither a name nor a bot, someone unnamed. */
export interface SheetPlayer {
  readonly personId: number | null;
  readonly name: string | null;
  readonly bot: BotLevel | null;
}

export interface SheetSide {
  /** A team's own name. Without one, a side goes by its players. */
  readonly name: string | null;
  readonly players: readonly SheetPlayer[];
  readonly entrantId: number | null;
  readonly forfeited: boolean;
}

const sidesOfMatch = preparedOnce((db) =>
  db
    .select({
      id: sides.id,
      name: sides.name,
      teamName: entrants.name,
      entrantId: sides.entrantId,
      partnerId: sides.partnerId,
      forfeited: sides.forfeited,
    })
    .from(sides)
    .leftJoin(entrants, eq(entrants.id, sides.entrantId))
    .where(eq(sides.matchId, sql.placeholder('matchId')))
    .orderBy(asc(sides.position))
    .prepare(),
);

const playersOfSide = preparedOnce((db) =>
  db
    .select({ personId: players.personId, name: people.name, bot: players.bot })
    .from(players)
    .leftJoin(people, eq(people.id, players.personId))
    .where(eq(players.sideId, sql.placeholder('sideId')))
    .orderBy(asc(players.position))
    .prepare(),
);

export function lineUpOf(club: Club, matchId: number): SheetSide[] {
  const rows = sidesOfMatch(club.db).all({ matchId });

  return rows.map(({ id, name, teamName, entrantId, partnerId, forfeited }) => {
    const seated = playersOfSide(club.db).all({ sideId: id });
    const entered = [entrantId, partnerId].filter((entrant) => entrant !== null);
    return {
      name: name ?? (partnerId === null ? teamName : null),
      players: seated.length > 0 ? seated : entered.flatMap((entrant) => peopleOf(club, entrant)),
      entrantId,
      forfeited,
    };
  });
}

function peopleOf(club: Club, entrantId: number): SheetPlayer[] {
  return club.db
    .select({ personId: people.id, name: people.name })
    .from(entrantPeople)
    .innerJoin(people, eq(people.id, entrantPeople.personId))
    .where(eq(entrantPeople.entrantId, entrantId))
    .orderBy(asc(entrantPeople.position))
    .all()
    .map((person) => ({ ...person, bot: null }));
}
