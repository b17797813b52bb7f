import { eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { askFirst, nameLine, note } from '#club/history/notes';
import { entrants } from '#db/schema/tournaments';
import { message, refuse, type Message } from '#engine/refusal';
import { decidingStages } from '#engine/tournament/overall';
import { markCorrected } from './corrections';
import { resultsOf } from './engine-input';
import { hasKeptPlaces, isFinalOrder } from './final-order';
import { waitingIn } from './follow-bracket';
import { entrantIn, type TournamentRef } from './lookup';
import { entrantName, matchLine } from './names';
import { expectRanking, winnersOf } from './places';
import {
  drawnStages,
  hasBothSides,
  isOpen,
  matchesOf,
  nextStep,
  openMatches,
  uncountedIn,
} from './progress';
import {
  readOpenTournament,
  readTournament,
  type StoredMatch,
  type StoredTournament,
} from './stored';
import { updateEntrant, updateTournament } from './rows';
import { askAboutFeesOwing } from './takings';

/**
 * `jointWinners` share first place, as finalists may who agree not to play. One alone can be named
 * only where the results name nobody.
 */
export function finishTournament(
  club: Club,
  input: TournamentRef & { jointWinners?: readonly number[] },
): void {
  const tournament = readOpenTournament(club, input.tournamentId);
  expectRanking(club, tournament);
  const step = nextStep(tournament);
  const winners = new Set(input.jointWinners);
  if (step.kind === 'start') refuse('tournament.not-started');
  if (input.jointWinners && winners.size < (winnersOf(tournament).length > 0 ? 2 : 1)) {
    refuse('tournament.joint-winners', {}, 'winners');
  }
  if (step.kind !== 'finish') {
    const unplayed = openMatches(tournament).filter(hasBothSides);
    const lines = unplayed.map((match) => matchLine(tournament, match));
    askFirst(club, 'tournament.finish-early', {}, [
      ...lines,
      ...lapsing(tournament),
      ...(winners.size > 0 ? [] : crowned(tournament)),
    ]);
  }
  askAboutFeesOwing(club, tournament);

  for (const id of winners) {
    updateEntrant(club, entrantIn(tournament, id).id, { jointWinner: true });
  }
  updateTournament(club, tournament.id, { finished: true });
  note(club, 'tournament.log.finished', { tournament: tournament.id });
}

/** So that nobody is made champion by surprise. */
function crowned(tournament: StoredTournament): Message[] {
  const winners = winnersOf(tournament);
  const names = winners.map((id) => entrantName(entrantIn(tournament, id))).join(', ');
  return winners.length > 0
    ? [message('tournament.crownedLine', { names, count: winners.length })]
    : [];
}

/**
 * What then counts for nobody: the forfeits of a round, or a later stage, in which nothing was
 * played, and the results that wait for an earlier match.
 */
function lapsing(tournament: StoredTournament): Message[] {
  const drawn = drawnStages(tournament).map((stage) => ({ stage, matches: resultsOf(stage) }));
  const deciding = decidingStages(drawn, true);
  const forfeits = drawn
    .flatMap((each) =>
      deciding.includes(each) ? uncountedIn(each.stage, true) : matchesOf(each.stage),
    )
    .filter((match) => match.kind === 'contest' && !isOpen(match));
  const waiting = deciding.flatMap(({ stage }) => waitingIn(tournament, stage));
  const lines = (matches: readonly StoredMatch[], key: MessageKey): Message[] =>
    matches.map((match) => ({ ...matchLine(tournament, match), key }));
  return [
    ...lines(forfeits, 'tournament.lapsedLine'),
    ...lines(waiting, 'tournament.strandedLine'),
  ];
}

export function reopenTournament(club: Club, { tournamentId }: TournamentRef): void {
  const tournament = readTournament(club, tournamentId);
  if (isFinalOrder(tournament)) refuse('past.only-order');
  markCorrected(club, tournament);
  const named = [...tournament.entrants.values()]
    .filter((entrant) => entrant.jointWinner)
    .map((entrant) => nameLine(entrantName(entrant)));
  if (named.length > 0) askFirst(club, 'tournament.reopen-named', { count: named.length }, named);
  if (hasKeptPlaces(tournament)) askFirst(club, 'exchange.reopen-kept', {}, []);
  const own = eq(entrants.tournamentId, tournamentId);
  club.db.update(entrants).set({ jointWinner: false, finalPlace: null }).where(own).run();
  updateTournament(club, tournamentId, { finished: false });
  note(club, 'tournament.log.reopened', { tournament: tournamentId });
}
