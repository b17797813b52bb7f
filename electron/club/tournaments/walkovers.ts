// The forfeits that a withdrawal brings, and a return lifts. They are stored when someone leaves
// or is drawn (see `rows.ts`), so a result of theirs that is taken back stays an empty sheet.
import { today, type Club } from '#club/club';
import {
  entrantsOf,
  entrantsOfSide,
  hasBothSides,
  hasLeft,
  isBegun,
  isOpen,
  matchesOf,
  roundsInPlay,
  scheduleOf,
  uncountedIn,
} from './progress';
import { lineUpAfresh, updateSide } from './rows';
import type { StoredMatch, StoredRound, StoredStage, StoredTournament } from './stored';

/** A round has gone by once nothing in it is left to play, and play has come as far as it. */
export function roundsAhead(stage: StoredStage): StoredRound[] {
  const reached = stage.rounds.findLast((round) => round.matches.some(isBegun))?.number ?? 0;
  return roundsInPlay(stage).filter(
    (round) => round.number > reached || round.matches.some(isOpen),
  );
}

export function stillToPlay(stage: StoredStage, entrantId: number): StoredMatch[] {
  return roundsInPlay(stage)
    .flatMap((round) => round.matches)
    .filter((match) => isOpen(match) && entrantsOf(match).includes(entrantId));
}

/** A bye goes with whoever leaves before anything in its round has been played. */
export function unearnedByes(stage: StoredStage, entrantId: number): StoredMatch[] {
  return uncountedIn({ ...stage, rounds: roundsInPlay(stage) }, false).filter(
    (match) => match.kind === 'bye' && entrantsOf(match).includes(entrantId),
  );
}

/** A bracket's match whose other side is not known yet is forfeited once it is. */
export function forfeitAll(club: Club, matches: readonly StoredMatch[], entrantId: number): void {
  for (const match of matches.filter(hasBothSides)) {
    const how = isBegun(match) ? { abandoned: true } : { withdrawn: true };
    for (const side of match.sides.filter((each) => entrantsOfSide(each).includes(entrantId))) {
      updateSide(club, side.id, { forfeited: true, ...how });
    }
  }
}

/** For an entrant who is back. What has gone by stays lost. */
export function liftWalkovers(
  club: Club,
  tournament: StoredTournament,
  stage: StoredStage,
  entrantId: number,
): void {
  const ahead = roundsAhead(stage);
  for (const round of roundsInPlay(stage)) {
    for (const match of round.matches) {
      const own = match.sides.find((side) => entrantsOfSide(side).includes(entrantId));
      if (!own?.withdrawn && !own?.abandoned) continue;
      const isDue =
        tournament.kind === 'league'
          ? (match.date ?? round.date ?? '') >= today(club)
          : ahead.includes(round);
      if (!isDue && !own.abandoned) continue;
      const isTooLate = (!isDue || scheduleOf(stage) === 'bracket') && ledOn(stage, match);
      if (!isTooLate) playAfterAll(club, tournament, match, own.abandoned);
    }
  }
}

/** One of its sides has gone on to play a later match. */
function ledOn(stage: StoredStage, match: StoredMatch): boolean {
  const from = stage.rounds.findIndex(({ id }) => id === match.roundId) + 1;
  const followed = new Set(entrantsOf(match));
  for (const later of matchesOf({ ...stage, rounds: stage.rounds.slice(from) })) {
    if (!entrantsOf(later).some((id) => followed.has(id))) continue;
    if (isBegun(later)) return true;
    // In a bracket one walkover leads to the next.
    if (scheduleOf(stage) === 'bracket') for (const id of entrantsOf(later)) followed.add(id);
  }
  return false;
}

/** Unless another at that table has left meanwhile. */
function playAfterAll(
  club: Club,
  tournament: StoredTournament,
  match: StoredMatch,
  wasBegun: boolean,
): void {
  for (const side of match.sides) {
    const forfeited = hasLeft(tournament, entrantsOfSide(side));
    const how = { withdrawn: forfeited && !wasBegun, abandoned: forfeited && wasBegun };
    updateSide(club, side.id, { forfeited, ...how });
  }
  lineUpAfresh(club, tournament, match.sides);
}
