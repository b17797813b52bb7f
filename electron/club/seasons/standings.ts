// A season's table, from the places as they now stand or, once it is closed, from its frozen rows.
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

export function standingsOf(club: Club, season: Season): SeasonStandings {
  return season.closedOn ? frozen(club, season) : live(club, season);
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
