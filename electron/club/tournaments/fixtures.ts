// A league's calendar.
import { today, type Club } from '#club/club';
import { note } from '#club/history/notes';
import { addDays } from '#engine/dates';
import { refuse } from '#engine/refusal';
import { findMatch, findRound } from './lookup';
import { sideName } from './names';
import { hasBothSides, isOpen, shownNumber } from './progress';
import type { StoredMatch, StoredRound } from './stored';
import { updateMatch, updateRound } from './rows';
import { readUnderWay } from './under-way';

export interface DueFixture {
  readonly matchId: number;
  readonly tournamentId: number;
  readonly tournamentName: string;
  readonly round: number;
  readonly date: string;
  readonly overdue: boolean;
  readonly postponed: boolean;
  readonly sides: readonly string[];
}

const DAYS_AHEAD = 7;

export function postponeFixture(club: Club, input: { matchId: number; date: string }): void {
  const { tournament, round, match } = findMatch(club, input.matchId);
  if (tournament.kind !== 'league') refuse('tournament.not-a-league');
  const planned = match.postponedFrom ?? round.date;
  const isBack = input.date === round.date;
  const values = isBack
    ? { date: null, postponedFrom: null }
    : { date: input.date, postponedFrom: planned };
  updateMatch(club, match.id, values);
  note(club, 'tournament.log.postponed', { match: match.id });
}

/** Moves a whole round, except for its fixtures that already have a date of their own. */
export function moveRound(club: Club, input: { roundId: number; date: string }): void {
  const { tournament, stage, round } = findRound(club, input.roundId);
  if (tournament.kind !== 'league') refuse('tournament.not-a-league');
  updateRound(club, round.id, { date: input.date });
  const params = { round: shownNumber(stage, round.number) };
  note(club, 'tournament.log.round-moved', { tournament: tournament.id }, params);
}

/** The unplayed fixtures of every open league, up to a week from today, the oldest first. */
export function fixturesDue(club: Club): DueFixture[] {
  const now = today(club);
  const horizon = addDays(now, DAYS_AHEAD);

  return readUnderWay(club, 'league')
    .flatMap((league) => {
      const describe = (round: StoredRound, match: StoredMatch): DueFixture => {
        const date = match.date ?? round.date ?? now;
        return {
          matchId: match.id,
          tournamentId: league.id,
          tournamentName: league.name,
          round: round.number,
          date,
          overdue: date < now,
          postponed: match.postponedFrom !== null,
          sides: match.sides.map((side) => sideName(league, side)),
        };
      };
      return league.stages
        .flatMap((stage) => stage.rounds)
        .flatMap((round) =>
          round.matches
            .filter((match) => isOpen(match) && hasBothSides(match))
            .map((match) => describe(round, match)),
        );
    })
    .filter((fixture) => fixture.date <= horizon)
    .sort((a, b) => a.date.localeCompare(b.date));
}
