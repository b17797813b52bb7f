// Who takes a night's season points: each member, or the pair or the team as one.
import { max } from 'drizzle-orm';
import type { Club } from '#club/club';
import { wasMemberOn } from '#club/date-sql';
import { placesSoFar } from '#club/tournaments/places';
import { statementOf } from '#db/prepared';
import { people } from '#db/schema/club';
import { lastDayOf } from '#engine/dates';
import type { Finisher } from '#engine/league/points';
import type { Contender } from '#engine/league/table';
import { nameKey } from '#engine/text';
import type { Season } from './lookup';
import type { SeasonNight } from './nights';

/** Whoever has a row of a season's table. */
export interface Competitor {
  /** Only in a season of teams. */
  readonly teamName: string | null;
  /** One member, a pair, or a team as it was on its latest night. */
  readonly personIds: readonly number[];
}

export interface Ranked extends Competitor, Contender {}

/** A pair is its people, in any order. A team is its name, or its people where it has none. */
export function sideKey({ teamName, personIds }: Competitor): string {
  return teamName ? `name ${nameKey(teamName)}` : personIds.toSorted().join();
}

/** Whether the entrant in `column` of a side was ever there to play. */
const cameAs = (column: string): string => `EXISTS (
  SELECT 1 FROM sides JOIN matches ON matches.id = match_id
  WHERE sides.${column} = entrants.id
    AND NOT forfeited AND kind IN ('contest', 'bye'))`;

/** Those who were entered but never came take up their place and get nothing, as guests do. */
const CAME = `final_place IS NOT NULL OR ${cameAs('entrant_id')} OR ${cameAs('partner_id')}`;

/** `:soFar` has those of a night that is still being played, which are not cached. */
const PLACES = `
  FROM (
    SELECT entrant_id, place FROM cached_places WHERE tournament_id = :tournamentId AND :soFar IS NULL
    UNION ALL SELECT value ->> 'entrant', value ->> 'place' FROM json_each(:soFar)
  ) AS placed JOIN entrants ON entrants.id = placed.entrant_id`;

const MEMBERS = `
  SELECT place, iif(${CAME}, (
    SELECT json_group_array(person_id) FROM entrant_people JOIN people ON people.id = person_id
    WHERE entrant_people.entrant_id = entrants.id AND ${wasMemberOn(':day')}
  ), '[]') ${PLACES}`;

const SIDES = `
  SELECT place, name, ${CAME}, (
    SELECT json_group_array(person_id ORDER BY position) FROM entrant_people
    WHERE entrant_people.entrant_id = entrants.id) ${PLACES}`;

type SideRow = [place: number, name: string | null, came: number, personIds: string];

const HAS_DRAWN_PARTNERS = `
  SELECT 1 FROM matches JOIN sides ON match_id = matches.id
  WHERE tournament_id = ? AND +partner_id IS NOT NULL LIMIT 1`;

/** Of a league, or of several evenings. */
const LAST_DAY = `
  SELECT max(date) FROM (
    SELECT date FROM evenings WHERE tournament_id = :tournamentId
    UNION ALL
    SELECT cached_matches.date FROM matches JOIN cached_matches ON match_id = matches.id
    WHERE tournament_id = :tournamentId AND kind = 'contest' AND +state = 'finished')`;

/** Reads a season's nights, the earliest first, and gives each competitor one number in all. */
export class Finishers {
  /** By their number. */
  readonly competitors: Competitor[] = [];
  private readonly numbers = new Map<string | number, number>();
  private readonly lastJoined: string;

  constructor(
    private readonly club: Club,
    private readonly season: Season,
  ) {
    const latest = club.db.select({ day: max(people.joinedOn) }).from(people);
    this.lastJoined = latest.get()?.day ?? '';
  }

  of(night: SeasonNight): Finisher[] {
    return this.season.ranks === 'members' ? this.members(night) : this.sides(night);
  }

  private members(night: SeasonNight): Finisher[] {
    const rows = statementOf<[object], [number, string]>(this.club.db.$client, MEMBERS)
      .raw()
      .all({ ...this.placesOf(night), day: this.dayOfMembership(night) });
    return rows.map(([place, json]) => {
      const ids: number[] = JSON.parse(json);
      const members = ids.map(
        (id) => this.numbers.get(id) ?? this.numberOf(id, { teamName: null, personIds: [id] }),
      );
      return { place, members };
    });
  }

  private dayOfMembership({ tournamentId, date }: SeasonNight): string {
    // Finding a night's last day costs as much as the rest, and matters only if someone joined later.
    if (date !== null && date >= this.lastJoined) return date;
    const query = statementOf<[object], string | null>(this.club.db.$client, LAST_DAY);
    return lastDayOf(query.pluck().get({ tournamentId }) ?? date ?? this.season.lastDate);
  }

  private placesOf({ tournamentId, state }: SeasonNight): object {
    const soFar =
      state === 'finished' ? null : JSON.stringify(placesSoFar(this.club, tournamentId));
    return { tournamentId, soFar };
  }

  private sides(night: SeasonNight): Finisher[] {
    const sqlite = this.club.db.$client;
    if (statementOf(sqlite, HAS_DRAWN_PARTNERS).get(night.tournamentId)) return [];
    const ofTeams = this.season.ranks === 'teams';

    const rows = statementOf<[object], SideRow>(sqlite, SIDES).raw().all(this.placesOf(night));
    return rows.map(([place, name, came, json]) => {
      const personIds: number[] = JSON.parse(json);
      const teamName = ofTeams ? name : null;
      const isSide = teamName !== null || personIds.length > (ofTeams ? 0 : 1);
      if (!came || !isSide) return { place, members: [] };
      const side = { teamName, personIds };
      return { place, members: [this.numberOf(sideKey(side), side)] };
    });
  }

  private numberOf(key: string | number, latest: Competitor): number {
    const number = this.numbers.get(key) ?? this.competitors.push(latest) - 1;
    this.numbers.set(key, number);
    // A night of which only the team's name survives says nothing of who was in it.
    if (latest.teamName && latest.personIds.length > 0) this.competitors[number] = latest;
    return number;
  }
}
