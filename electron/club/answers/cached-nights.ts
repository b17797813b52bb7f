// Each finished tournament as the records count it, so that they need no pass over the matches.
import { statementOf } from '#db/prepared';
import { playOf, type Contest, type Night } from '#engine/records/night';
import { refuse } from '#engine/refusal';
import type { ClubData } from '../club';
import { finalOf, placesUpTo } from './nights';

export interface CachedNight extends Night {
  /** The scores of a bracket's last match, the winner's first. */
  readonly final?: readonly number[];
}

const IS_FINISHED = 'SELECT finished FROM tournaments WHERE id = ?';
const FORGET = 'DELETE FROM cached_nights WHERE tournament_id = ?';
const KEEP = `
  INSERT INTO cached_nights (tournament_id, figures) VALUES (?, ?)
  ON CONFLICT DO UPDATE SET figures = excluded.figures WHERE figures <> excluded.figures`;

/** Call it once the tournament's results and places have been cached. */
export function refreshNight(club: ClubData, tournamentId: number): void {
  const sqlite = club.db.$client;
  if (statementOf(sqlite, IS_FINISHED).pluck().get(tournamentId)) {
    statementOf(sqlite, KEEP).run(tournamentId, JSON.stringify(nightOf(club, tournamentId)));
  } else {
    statementOf(sqlite, FORGET).run(tournamentId);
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

/** No schema is asked, which would take longer than the count. A check compares it with the facts. */
export function readNight(figures: string): CachedNight {
  try {
    return JSON.parse(figures);
  } catch {
    return refuse('file.damaged-row');
  }
}

const RANKED = `
  SELECT person_id FROM entrants JOIN entrant_people ON entrant_id = entrants.id
  WHERE tournament_id = ? AND final_place IS NOT NULL`;

/** One text for the whole tournament, which is several times quicker than a row a player. */
const SIDES = `
  SELECT json_group_array(json_array(
    stages.number, rounds.number, matches.id, cached_matches.date, slot IS NOT NULL, place,
    forfeited, (SELECT group_concat(person_id) FROM players WHERE side_id = sides.id)))
  FROM stages CROSS JOIN rounds ON stage_id = stages.id CROSS JOIN matches ON round_id = rounds.id
  CROSS JOIN cached_matches ON cached_matches.match_id = matches.id
  CROSS JOIN sides ON sides.match_id = matches.id CROSS JOIN cached_sides ON side_id = sides.id
  WHERE stages.tournament_id = ? AND matches.kind = 'contest' AND state = 'finished'`;

type SideRow = [
  stage: number,
  round: number,
  matchId: number,
  date: string | null,
  inBracket: number,
  place: number,
  forfeited: number,
  people: string | null,
];

function nightOf(club: ClubData, tournamentId: number): CachedNight {
  const sqlite = club.db.$client;
  const json = statementOf<[number], string>(sqlite, SIDES).pluck().get(tournamentId);
  const rows: SideRow[] = JSON.parse(json ?? '[]');
  rows.sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
  const hasBracket = rows.some(([, , , , inBracket]) => inBracket);
  const ranked = statementOf<[number], number>(sqlite, RANKED).pluck();
  return {
    ...playOf([...Map.groupBy(rows, ([, , matchId]) => matchId).values()].flatMap(contestOf)),
    winners: placesUpTo(club, tournamentId, 1).map(({ personIds }) => personIds),
    ranked: rows.length > 0 ? [] : ranked.all(tournamentId),
    final: hasBracket ? finalOf(club, tournamentId)?.sides.map(({ score }) => score) : undefined,
  };
}

/** Byes and forfeits are left out, as on a member's page. */
function contestOf(sides: SideRow[]): Contest | [] {
  if (sides.length < 2 || sides.some(([, , , , , , forfeited]) => forfeited)) return [];
  const placeOf = (side: SideRow): number => side[5];
  return {
    date: sides[0]?.[3] ?? null,
    sides: sides.map((side) => ({
      people: side[7]?.split(',').map(Number) ?? [],
      hasWon: sides.every((other) => other === side || placeOf(side) < placeOf(other)),
    })),
  };
}
