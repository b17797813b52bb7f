// A season's table, from the places as they now stand or, once it is closed, from its frozen rows.
import { anyWrite, remembered } from '#club/remembered';
import type { Club } from '#club/club';
import { resultsByMember } from '#engine/league/points';
import { seasonTable, writtenTable, type Standing } from '#engine/league/table';
import { required } from '#engine/refusal';
import { Finishers, type Ranked } from './finishers';
import { readFrozen } from './frozen';
import type { Season } from './lookup';
import { nightsOf, type SeasonNight } from './nights';

export interface SeasonStandings {
  /** Those with a result: the table's columns. */
  readonly nights: readonly SeasonNight[];
  readonly table: readonly Standing<Ranked>[];
}

/** Home, the season and each member's page all ask for the same open seasons. */
const knownOf = remembered(anyWrite, () => new Map<number, SeasonStandings>());

export function standingsOf(club: Club, season: Season): SeasonStandings {
  if (season.closedOn) return frozen(club, season);
  // What a command reads may yet be rolled back.
  if (club.db.$client.inTransaction) return live(club, season);
  const known = knownOf(club);
  const standings = known.get(season.id) ?? live(club, season);
  known.set(season.id, standings);
  return standings;
}

function live(club: Club, season: Season): SeasonStandings {
  const { id: seasonId, scheme } = season;
  const nights = nightsOf(club, { seasonId }).filter(({ state }) => state !== 'waiting');
  const finishers = new Finishers(club, season);
  const placed = nights.map((night) => ({ ...night, finishers: finishers.of(night) }));
  const ranked = [...resultsByMember(placed, scheme)].map(([number, results]) => ({
    ...required(finishers.competitors[number]),
    results,
  }));
  return { nights, table: seasonTable(ranked, scheme.bestNights) };
}

function frozen(club: Club, season: Season): SeasonStandings {
  const tableOf = season.asWritten ? writtenTable : seasonTable;
  return {
    nights: (season.frozenNights ?? []).map((night) => ({ ...night, state: 'finished' })),
    table: tableOf(readFrozen(club, season), season.scheme.bestNights),
  };
}
