// Each finished tournament as the records and ratings count it, so that they need no pass over the matches.
import { statementOf } from '#db/prepared';
import { playOf, type Contest } from '#engine/records/night';
import { required } from '#engine/refusal';
import type { Place } from '#engine/tournament/stage';
import { gameIdOf } from '#engine/vocabulary';
import type { ClubData } from '../club';
import type { StoredEntrant, StoredMatch, StoredTournament } from '../tournaments/stored';
import { MATCH_QUERIES } from '../tournaments/stored-queries';
import { finalOf } from './nights';
import type { CachedNight } from './read-night';

const FORGET = 'DELETE FROM cached_nights WHERE tournament_id = ?';
const KEEP = `
  INSERT INTO cached_nights (tournament_id, figures) VALUES (?, ?)
  ON CONFLICT DO UPDATE SET figures = excluded.figures WHERE figures <> excluded.figures`;

/** Call it once the tournament's results and places have been cached. */
export function refreshNight(
  club: ClubData,
  tournament: StoredTournament,
  places: readonly Place[],
): void {
  const sqlite = club.db.$client;
  if (tournament.finished) {
    statementOf(sqlite, KEEP).run(tournament.id, JSON.stringify(nightOf(club, tournament, places)));
  } else {
    statementOf(sqlite, FORGET).run(tournament.id);
  }
}

export type NightRow = [tournamentId: number, date: string | null, figures: string];

const NIGHTS = `
  SELECT id, date, figures FROM cached_nights JOIN tournaments ON id = tournament_id
  ORDER BY date, id`;

/** The earliest first. */
export function cachedNights({ db }: ClubData): NightRow[] {
  return statementOf<[], NightRow>(db.$client, NIGHTS).raw().all();
}

function peopleBySide({ db }: ClubData, tournamentId: number): Map<number, number[]> {
  const { sideIds, personIds } = required(MATCH_QUERIES.all.players(db).get({ id: tournamentId }));
  const bySide = new Map<number, number[]>();
  for (const [at, sideId] of sideIds.entries()) {
    bySide.set(sideId, (bySide.get(sideId) ?? []).concat(required(personIds[at])));
  }
  return bySide;
}

function nightOf(
  club: ClubData,
  tournament: StoredTournament,
  places: readonly Place[],
): CachedNight {
  const finished = tournament.stages
    .flatMap(({ rounds }) => rounds)
    .flatMap((round) =>
      round.matches
        .filter(({ kind, state }) => kind === 'contest' && state === 'finished')
        .sort((a, b) => a.id - b.id)
        .map((match) => ({ match, date: match.date ?? round.date ?? tournament.date })),
    );
  const bySide = peopleBySide(club, tournament.id);
  const entrants = [...tournament.entrants.values()];
  const first = new Set(places.flatMap(({ entrant, place }) => (place === 1 ? entrant : [])));
  const idsOf = ({ people }: StoredEntrant): number[] => people.map(({ id }) => id);
  const hasBracket = finished.some(({ match }) => match.slot !== null);
  return {
    game: gameIdOf(tournament.rules),
    ...playOf(finished.flatMap(({ match, date }) => contestOf(match, date, bySide))),
    winners: entrants.filter(({ id }) => first.has(id)).map(idsOf),
    ranked:
      finished.length > 0
        ? []
        : entrants.filter(({ finalPlace }) => finalPlace !== null).flatMap(idsOf),
    final: hasBracket ? finalOf(club, tournament.id)?.sides.map(({ score }) => score) : undefined,
  };
}

/** Byes and forfeits are left out, as on a member's page. */
function contestOf(
  { id, sides }: StoredMatch,
  date: string | null,
  bySide: ReadonlyMap<number, number[]>,
): Contest | [] {
  if (sides.length < 2 || sides.some(({ forfeited }) => forfeited)) return [];
  return {
    id,
    date,
    sides: sides.map((side) => ({
      people: bySide.get(side.id) ?? [],
      place: Number(side.place),
    })),
  };
}
