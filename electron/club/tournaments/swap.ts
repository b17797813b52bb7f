import { eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { askIfAny, note } from '#club/history/notes';
import { stageEntrants } from '#db/schema/tournaments';
import { refuse, required } from '#engine/refusal';
import { formatOf } from '#engine/tournament/formats';
import { entrantIn, findRound } from './lookup';
import { matchLine, entrantNameIn } from './names';
import {
  currentStage,
  entrantsOf,
  entrantsOfSide,
  isBegun,
  matchesOf,
  scheduleOf,
} from './progress';
import {
  readTournament,
  type StoredMatch,
  type StoredStage,
  type StoredTournament,
} from './stored';
import { rematchesIn } from './rematches';
import { seatSide, wipeResult } from './rows';

type Exchange = (entrantId: number) => number;

/**
 * Two entrants change places: in one round where rounds are paired singly, and otherwise in the
 * whole draw, which then stays a true round robin or bracket.
 */
export function swapEntrants(
  club: Club,
  input: { roundId: number; first: number; second: number },
): void {
  const { tournament, stage, round } = findRound(club, input.roundId);
  const first = entrantIn(tournament, input.first).id;
  const second = entrantIn(tournament, input.second).id;
  if (first === second) refuse('tournament.swap-same', {}, 'second');
  if (stage !== currentStage(tournament)) refuse('tournament.not-last-round');
  const exchange: Exchange = (id) => (id === first ? second : id === second ? first : id);

  const byRounds = scheduleOf(stage) === 'round-by-round';
  const scope = byRounds ? round.matches : matchesOf(stage);
  const drawn = byRounds
    ? scope.flatMap(entrantsOf)
    : stage.participants.map((seat) => seat.entrantId);
  for (const id of [first, second]) {
    const name = entrantNameIn(tournament, id);
    if (!drawn.includes(id)) refuse('tournament.swap-absent', { name }, 'second');
    if (scope.some((match) => isBegun(match) && entrantsOf(match).includes(id))) {
      refuse('tournament.swap-begun', { name }, 'second');
    }
  }

  const touched = scope.filter((match) => entrantsOf(match).some((id) => exchange(id) !== id));
  // The seats of a Mitchell's first round say where everyone goes afterwards.
  const setsSeeds = formatOf(stage.format).seatsBySeed && stage.rounds.length === 1;
  if (!byRounds || setsSeeds) exchangeSeeds(club, stage, exchange);
  if (scheduleOf(stage) !== 'bracket') exchangeSides(club, tournament, touched, exchange);
  if (byRounds) askAboutRematches(club, tournament.id, touched);
  note(club, 'tournament.log.swapped', { entrant: first, otherEntrant: second });
}

function exchangeSeeds(club: Club, stage: StoredStage, exchange: Exchange): void {
  for (const { id, entrantId } of stage.participants) {
    if (exchange(entrantId) === entrantId) continue;
    const other = stage.participants.find((each) => each.entrantId === exchange(entrantId));
    const values = { entrantId: exchange(entrantId), earnedSeed: other?.earnedSeed ?? null };
    club.db.update(stageEntrants).set(values).where(eq(stageEntrants.id, id)).run();
  }
}

function exchangeSides(
  club: Club,
  tournament: StoredTournament,
  matches: readonly StoredMatch[],
  exchange: Exchange,
): void {
  for (const match of matches) {
    wipeResult(club, match.id);
    for (const side of match.sides) {
      seatSide(club, tournament, side.id, entrantsOfSide(side).map(exchange));
    }
  }
}

function askAboutRematches(
  club: Club,
  tournamentId: number,
  touched: readonly StoredMatch[],
): void {
  const swapped = readTournament(club, tournamentId);
  const lines = rematchesIn(required(currentStage(swapped)))
    .filter((match) => touched.some(({ id }) => id === match.id))
    .map((match) => matchLine(swapped, match));
  askIfAny(club, 'tournament.rematch', lines);
}
