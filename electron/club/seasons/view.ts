import { today, type Club } from '#club/club';
import { runningTotals } from '#engine/league/table';
import { shownPoints, type PointsScheme } from '#engine/league/vocabulary';
import { required } from '#engine/refusal';
import type { Formats } from '#language/vocabulary';
import { competitorLabels, type CompetitorLabel } from './competitor-labels';
import type { Competitor } from './finishers';
import { listSeasons, seasonById, type SeasonHeading, type SeasonRef } from './lookup';
import type { SeasonNight } from './nights';
import { standingsOf } from './standings';

export interface SeasonCell {
  /** An index into the season's `nights`. */
  readonly night: number;
  readonly place: number;
  readonly points: number;
  readonly dropped: boolean;
}

export interface RowLabel extends CompetitorLabel {
  /** Null in a season of pairs or teams. */
  readonly personId: number | null;
}

export interface SeasonRow extends RowLabel {
  readonly rank: number;
  readonly points: number;
  /** Places gained by the latest night; null for someone who had not played before it. */
  readonly movement: number | null;
  /** Only the nights that they played. */
  readonly cells: readonly SeasonCell[];
}

export interface RaceLine extends RowLabel {
  /** The total after each night. */
  readonly totals: readonly number[];
}

export interface SeasonView extends SeasonHeading {
  /** Still open, though its last day has passed. */
  readonly isOverdue: boolean;
  readonly scheme: PointsScheme;
  readonly nights: readonly SeasonNight[];
  readonly rows: readonly SeasonRow[];
  /** More than `rows`, where only the first were asked for. */
  readonly memberCount: number;
  readonly race: readonly RaceLine[];
}

export interface SeasonLeaders extends Pick<SeasonView, 'id' | 'name'> {
  readonly nights: number;
  readonly rows: readonly SeasonRow[];
}

/** Those who share a rank stand in the order of their names. */
type NameOrder = Pick<Formats, 'compareNames'>;

const RACE_LINES = 8;
const LEADERS = 5;

/** The one table that the screen, the exports and the command line all show. */
export function seasonView(
  club: Club,
  { seasonId, limit }: SeasonRef & { limit?: number },
  { compareNames }: NameOrder,
): SeasonView {
  const season = seasonById(club, seasonId);
  const { id, name, game, firstDate, lastDate, gathers, closedOn, scheme, ranks, asWritten } =
    season;
  const { nights, table } = standingsOf(club, season);
  const sideLabelOf = competitorLabels(club);
  const labelOf = (competitor: Competitor): RowLabel => ({
    personId: ranks === 'members' ? required(competitor.personIds[0]) : null,
    ...sideLabelOf(competitor),
  });
  const ordered = table
    .map((standing) => ({ standing, label: labelOf(standing.contender) }))
    .sort((a, b) => a.standing.rank - b.standing.rank || compareNames(a.label.name, b.label.name));

  const rows = ordered.slice(0, limit).map(({ standing, label }) => ({
    ...label,
    rank: standing.rank,
    points: shownPoints(standing.hundredths),
    movement: standing.movement,
    cells: standing.contender.results.map(({ night, place, hundredths }) => ({
      night,
      place,
      points: shownPoints(hundredths),
      dropped: standing.dropped.includes(night),
    })),
  }));
  const race = ordered.slice(0, RACE_LINES).map(({ standing, label }) => {
    const totals = runningTotals(standing.contender.results, nights.length, scheme.bestNights);
    return { ...label, totals: totals.map(shownPoints) };
  });
  const heading = { id, name, game, firstDate, lastDate, gathers, closedOn, ranks, asWritten };
  const isOverdue = gathers && !closedOn && lastDate < today(club);
  return { ...heading, isOverdue, scheme, nights, rows, memberCount: table.length, race };
}

/** The top of each open season that has a result. */
export function seasonLeaders(club: Club, order: NameOrder): SeasonLeaders[] {
  return listSeasons(club)
    .filter(({ closedOn }) => !closedOn)
    .map(({ id }) => seasonView(club, { seasonId: id, limit: LEADERS }, order))
    .filter(({ rows }) => rows.length > 0)
    .map(({ id, name, nights, rows }) => ({
      id,
      name,
      nights: nights.length,
      rows,
    }));
}
