import { eq, inArray } from 'drizzle-orm';
import type { Club } from '#club/club';
import { askFirst, askIfAny, nameLine, note } from '#club/history/notes';
import { keepingWrittenGames } from '#club/written-games';
import { stageEntrants } from '#db/schema/tournaments';
import { checkLength } from '#engine/games/rules';
import { chunks } from '#engine/lists';
import { refuse } from '#engine/refusal';
import { formatOf } from '#engine/tournament/formats';
import { activeEntrants, drawnMatch } from '#engine/tournament/stage';
import type { MatchLength } from '#engine/vocabulary';
import { arrangedMatches } from './arranged-rounds';
import { withClubMatesApart } from './club-mates';
import { tiedAtCut } from './going-on';
import { findRound, type RoundInPlace, type TournamentRef } from './lookup';
import { matchLine, entrantNameIn } from './names';
import { drawnFromHat, nextDraw, withThoseAway } from './next-draw';
import { planOf, standingsRulesOf, storePlan } from './plan';
import { expectRanking } from './places';
import { checkPurse } from './prizes';
import {
  currentStage,
  entrantsOf,
  finalOf,
  hasLeft,
  isBegun,
  matchesOf,
  roundsDrawn,
  scheduleOf,
  shownNumber,
} from './progress';
import {
  readOpenTournament,
  readTournament,
  type StoredStage,
  type StoredTournament,
} from './stored';
import {
  deleteMatches,
  deleteRounds,
  storeMatches,
  storeRounds,
  updateMatch,
  updateRound,
  updateTournament,
} from './rows';
import { besideOthers, dateRounds, pairAmong } from './schedule';
import { storeShelved } from './shelved-lengths';

/** Keeps a statement well within SQLite's limit on parameters. */
const SEATS_PER_INSERT = 1000;

interface RoundRef {
  readonly roundId: number;
}

/**
 * Starts the tournament, pairs its next round, or draws the bracket of those who qualified.
 * `roundsDrawn` is how many the organiser saw, so a second click finds the draw already made.
 */
export function drawNext(
  club: Club,
  input: TournamentRef & { roundsDrawn: number; hat?: readonly number[] },
): void {
  const seen = readOpenTournament(club, input.tournamentId);
  if (roundsDrawn(seen) !== input.roundsDrawn) refuse('tournament.already-drawn');
  expectRanking(club, seen);
  const tournament = currentStage(seen) ? seen : settlePlan(club, seen);
  const drawn = nextDraw(tournament);
  const { stage, seats, draw } = input.hat ? drawnFromHat(tournament, drawn, input.hat) : drawn;
  const from = currentStage(tournament);
  if (from) leaveBehind(club, tournament, from, seats.length > 0);

  // Where seeds only spread the entrants, a correction that changes them changes nothing.
  const isEarned = stage.number > 1 && scheduleOf(stage) === 'bracket';
  const earned = new Map(drawn.seats.map(({ entrantId, seed }) => [entrantId, seed]));
  const rows = seats.map((seat) => ({
    stageId: stage.id,
    ...seat,
    earnedSeed: isEarned ? earned.get(seat.entrantId) : null,
  }));
  for (const batch of chunks(rows, SEATS_PER_INSERT))
    club.db.insert(stageEntrants).values(batch).run();
  const number = stage.rounds.length + 1;
  const taking = seats.length > 0 ? seats : stage.participants;
  const letOff = arrangedMatches(tournament, stage, number, taking);
  const whole = draw.rounds.map((each) => ({ ...each, matches: [...each.matches, ...letOff] }));
  storeRounds(club, tournament, stage, whole);
  if (tournament.kind === 'league') dateRounds(club, tournament.id);
  if (!from) checkPurse(club, tournament.id);

  const what = scheduleOf(stage) === 'round-by-round' ? 'paired' : 'drawn';
  const round = shownNumber(stage, number);
  note(club, `tournament.log.${what}`, { tournament: tournament.id }, { round });
}

/** `drawSeed` is the round's as the organiser saw it. */
export function pairAgain(club: Club, input: RoundRef & { drawSeed: number | null }): void {
  const place = findRound(club, input.roundId);
  if (place.round.drawSeed !== input.drawSeed) refuse('tournament.already-drawn');
  redrawRound(club, place);
  const subjects = { tournament: place.tournament.id };
  note(club, 'tournament.log.paired-again', subjects, {
    round: shownNumber(place.stage, place.round.number),
  });
}

/** Pairs everyone afresh, except at the tables for which something has been entered. */
export function redrawRound(club: Club, { tournament, stage, round }: RoundInPlace): void {
  checkIsLast({ tournament, stage, round });
  if (scheduleOf(stage) !== 'round-by-round') refuse('tournament.not-by-rounds');
  const kept = round.matches.filter(isBegun);
  const busy = new Set(kept.flatMap(entrantsOf));
  const here = activeEntrants(withThoseAway(tournament, stage, round.number).entrants);
  const free = here.filter((id) => !busy.has(id));

  const drawSeed = club.newSeed();
  const paired = pairAmong(tournament, stage, new Set(free), drawSeed);
  const { eliminates, seatsBySeed, idleKind = 'rest' } = formatOf(stage.format);
  const isOpening = stage.number === 1 && round.number === 1 && !seatsBySeed;
  const [drawn] = (isOpening ? withClubMatesApart(tournament, paired, []).draw : paired).rounds;
  // In a knockout, those who are already out are not left over.
  const wasIn = new Set(round.matches.flatMap(entrantsOf));
  const leftOver = free.filter((id) => !eliminates || wasIn.has(id));
  const tables = drawn?.matches ?? leftOver.map((id) => drawnMatch(idleKind, [[id]]));
  const idle = stage.participants.filter(({ entrantId }) => !busy.has(entrantId));
  const matches = [
    ...(kept.length > 0 ? besideOthers(tables) : tables),
    ...arrangedMatches(tournament, stage, round.number, idle),
  ];
  if (eliminates) markPassedOver(club, tournament, stage);
  deleteMatches(
    club,
    round.matches.filter((match) => !isBegun(match)),
  );
  storeMatches(club, tournament, { id: round.id, matches: kept }, matches);
  updateRound(club, round.id, { drawSeed });
}

/** Deletes the last round or, with `whole`, every round of its stage. A bracket goes only whole. */
export function deleteRound(club: Club, input: RoundRef & { whole?: boolean }): void {
  const place = findRound(club, input.roundId);
  const { tournament, stage, round } = place;
  checkIsLast(place);
  const going = input.whole || scheduleOf(stage) === 'bracket' ? stage.rounds : [round];
  const lost = matchesOf({ ...stage, rounds: going }).filter(isBegun);
  const lines = lost.map((match) => matchLine(tournament, match));
  askIfAny(club, 'tournament.round-results', lines);

  deleteRounds(club, going);
  if (going.length === stage.rounds.length) {
    club.db.delete(stageEntrants).where(eq(stageEntrants.stageId, stage.id)).run();
    storeShelved(club, stage, []);
  }
  const what = going.length > 1 ? 'draw-deleted' : 'round-deleted';
  note(
    club,
    `tournament.log.${what}`,
    { tournament: tournament.id },
    { round: shownNumber(stage, round.number) },
  );
}

/** Null goes back to the tournament's own length. Matches for lower places are left as they are. */
export function setRoundLength(club: Club, input: RoundRef & { length: MatchLength | null }): void {
  const { tournament, stage, round } = findRound(club, input.roundId);
  if (input.length) checkLength(tournament.rules, input.length);
  const final = finalOf(round);
  const changed = final ? [final] : round.matches;
  const results = changed.filter((match) => isBegun(match) && match.state === 'finished');
  if (results.length > 0) askFirst(club, 'tournament.recount', { results: results.length });
  keepingWrittenGames(club, tournament.id, () => {
    if (final) updateMatch(club, final.id, { length: input.length });
    if (!final || !input.length) updateRound(club, round.id, { length: input.length });
  });
  note(
    club,
    tournament.kind === 'league' ? 'tournament.log.league-length' : 'tournament.log.length',
    { tournament: tournament.id },
    { round: shownNumber(stage, round.number) },
  );
}

function checkIsLast({ tournament, round }: RoundInPlace): void {
  if (currentStage(tournament)?.rounds.at(-1) !== round) refuse('tournament.not-last-round');
}

/** From the start on, the format and its tie-breaks are facts, whatever would be proposed. */
function settlePlan(club: Club, tournament: StoredTournament): StoredTournament {
  const plan = planOf(tournament);
  storePlan(club, tournament, plan);
  updateTournament(club, tournament.id, {
    standingsRules: standingsRulesOf(tournament, plan),
  });
  return readTournament(club, tournament.id);
}

/** Where the results cannot tell some apart, the organiser must know that chance will. */
function leaveBehind(
  club: Club,
  tournament: StoredTournament,
  stage: StoredStage,
  opensStage: boolean,
): void {
  const lines = tiedAtCut(tournament, stage, opensStage).map((id) =>
    nameLine(entrantNameIn(tournament, id)),
  );
  askIfAny(club, 'tournament.tie-at-cut', lines);
  const own = eq(stageEntrants.stageId, stage.id);
  if (opensStage) club.db.update(stageEntrants).set({ passedOver: false }).where(own).run();
  if (opensStage || formatOf(stage.format).eliminates) markPassedOver(club, tournament, stage);
}

/** So that their coming back is not taken for a correction. */
function markPassedOver(club: Club, tournament: StoredTournament, stage: StoredStage): void {
  const gone = stage.participants.filter(({ entrantId }) => hasLeft(tournament, [entrantId]));
  const ids = gone.map(({ id }) => id);
  if (ids.length === 0) return;
  club.db
    .update(stageEntrants)
    .set({ passedOver: true })
    .where(inArray(stageEntrants.id, ids))
    .run();
}
