// What a season's book says. It is built from names and results alone, so nothing else that the
// club knows of a person can reach it.
import { and, eq } from 'drizzle-orm';
import { statementOf } from '#db/prepared';
import { pictures } from '#db/schema/pictures';
import { refuse } from '#engine/refusal';
import type { Formats } from '#language/vocabulary';
import type { Club } from '../../club';
import { detailsOf } from '../../club-file';
import type { Picture } from '../../pictures/pictures';
import { competitorLabels, type CompetitorLabel } from '../../seasons/competitor-labels';
import { rollOfHonour, type Honour } from '../../seasons/honours';
import { seasonView, type SeasonView } from '../../seasons/view';
import { placesSoFar } from '../../tournaments/places';
import { finalOf, finishedEvents, placesUpTo, type Final } from '../nights';
import { recordsOf, type Records } from '../records';

export interface BookNight {
  readonly name: string;
  readonly date: string | null;
  readonly isFinished: boolean;
  /** Null where it is not known. */
  readonly entrants: number | null;
  readonly podium: readonly (CompetitorLabel & { readonly place: number })[];
  readonly final: Final | undefined;
  readonly pictures: readonly Picture[];
}

export interface Yearbook {
  readonly clubName: string;
  readonly season: SeasonView;
  /** The season's line of the roll, which a play-off may have corrected. Nothing while it is open. */
  readonly honour: Honour | undefined;
  readonly nights: readonly BookNight[];
  readonly records: Records;
  /** Up to this season, the latest first. */
  readonly roll: readonly Honour[];
}

const PODIUM = 3;

export function yearbookOf(club: Club, seasonId: number, order: Formats): Yearbook {
  const season = seasonView(club, { seasonId }, order);
  if (season.rows.length === 0) refuse('answers.no-results', { name: season.name });
  const roll = rollOfHonour(club);
  const honour = roll.find((line) => line.seasonId === seasonId);
  const lastYear = honour?.year ?? Number(season.lastDate.slice(0, 4));
  return {
    clubName: detailsOf(club).name,
    season,
    honour,
    nights: nightsOf(club, season),
    roll: roll.filter(({ year }) => year <= lastYear),
    records: recordsOf(club, new Set(season.nights.map((night) => night.tournamentId))),
  };
}

const FIELD = `
  SELECT coalesce(field_size, nullif((
    SELECT count(*) FROM cached_places WHERE tournament_id = tournaments.id), 0))
  FROM tournaments WHERE id = ?`;

function nightsOf(club: Club, season: SeasonView): BookNight[] {
  const finished = new Set(finishedEvents(club).map(({ tournamentId }) => tournamentId));
  const labelOf = competitorLabels(club);
  const field = statementOf<[number], number | null>(club.db.$client, FIELD).pluck();

  return season.nights.map(({ tournamentId, name, date, state }, index) => {
    const isShown = and(eq(pictures.tournamentId, tournamentId), eq(pictures.inYearbook, true));
    const night = {
      name,
      date,
      isFinished: state === 'finished',
      entrants: field.get(tournamentId) ?? (placesSoFar(club, tournamentId).length || null),
      pictures: club.db.select().from(pictures).where(isShown).orderBy(pictures.id).all(),
    };
    if (!finished.has(tournamentId)) {
      return {
        ...night,
        final: undefined,
        podium: night.isFinished ? podiumIn(season, index) : [],
      };
    }
    const placed = placesUpTo(club, tournamentId, PODIUM);
    const podium = placed.map((side) => ({ ...labelOf(side), place: side.place }));
    return { ...night, podium, final: finalOf(club, tournamentId) };
  });
}

/** For a night of which only the season's table knows: it came from a spreadsheet, or was deleted. */
function podiumIn({ rows }: SeasonView, night: number): BookNight['podium'] {
  return rows
    .flatMap(({ name, teamName, people, cells }) =>
      cells
        .filter((cell) => cell.night === night && cell.place > 0 && cell.place <= PODIUM)
        .map(({ place }) => ({ name, teamName, people, place })),
    )
    .sort((a, b) => a.place - b.place);
}
