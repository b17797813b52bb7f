// What the organiser decides: forfeits, penalties and fixed tables.
import { eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { askFirst, note } from '#club/history/notes';
import { penalties } from '#db/schema/tournaments';
import { refuse } from '#engine/refusal';
import { tidyName } from '#engine/text';
import { formatOf } from '#engine/tournament/formats';
import { findEntrant, findMatch, type EntrantRef } from './lookup';
import { Movement } from './movement';
import { entrantName, matchLine, entrantNameIn } from './names';
import { currentStage, entrantsOfSide, hasBothSides, hasLeft } from './progress';
import { NO_FORFEIT, updateEntrant, updateSide } from './rows';

const MAX_NOTE_LENGTH = 300;

/** `absent` holds the columns of the sides that forfeit; with none, the match is to be played. */
export function setForfeit(
  club: Club,
  input: { matchId: number; absent: readonly number[] },
): void {
  const { tournament, match } = findMatch(club, input.matchId);
  if (match.kind !== 'contest' || !hasBothSides(match)) refuse('tournament.match-undecided');
  const wasPlayed = match.state === 'finished' && !match.sides.some((side) => side.forfeited);
  if (wasPlayed && input.absent.length > 0) {
    askFirst(club, 'tournament.forfeit-played', {}, [matchLine(tournament, match)]);
  }

  for (const side of match.sides) {
    const forfeited = input.absent.includes(side.position);
    const gone = entrantsOfSide(side).find((id) => hasLeft(tournament, [id]));
    if (gone && side.withdrawn && !forfeited) {
      refuse('tournament.forfeit-withdrawn', { name: entrantNameIn(tournament, gone) });
    }
    updateSide(club, side.id, { ...NO_FORFEIT, forfeited });
  }
  const what = input.absent.length > 0 ? 'forfeit' : 'forfeit-lifted';
  note(club, `tournament.log.${what}`, { match: match.id });
}

export function addPenalty(club: Club, input: EntrantRef & { points: number; note: string }): void {
  const { tournament, entrant } = findEntrant(club, input.entrantId);
  const stage = currentStage(tournament);
  if (!stage || formatOf(stage.format).eliminates)
    refuse('tournament.no-table-points', {}, 'points');
  const reason = tidyName(input.note) || refuse('tournament.note-empty', {}, 'note');
  if (reason.length > MAX_NOTE_LENGTH) refuse('app.too-long', { limit: MAX_NOTE_LENGTH }, 'note');

  const row = { stageId: stage.id, entrantId: entrant.id, points: input.points, note: reason };
  club.db.insert(penalties).values(row).run();
  note(club, 'tournament.log.penalty', { entrant: entrant.id }, { points: input.points });
}

export function liftPenalty(club: Club, { penaltyId }: { penaltyId: number }): void {
  const lifted = club.db.delete(penalties).where(eq(penalties.id, penaltyId)).returning().get();
  const { entrant } = findEntrant(club, lifted?.entrantId ?? refuse('tournament.penalty-gone'));
  note(club, 'tournament.log.penalty-lifted', { entrant: entrant.id });
}

/** For someone who cannot move from table to table. Null frees them again. */
export function fixTable(club: Club, input: EntrantRef & { table: number | null }): void {
  const { tournament, entrant } = findEntrant(club, input.entrantId);
  const { table } = input;
  if (table !== null) {
    const count = tournament.tableCount ?? table;
    if (table > count) refuse('tournament.no-such-table', { count }, 'table');
    const holder = [...tournament.entrants.values()].find(
      (other) => other.fixedTable === table && other !== entrant,
    );
    if (holder) refuse('tournament.table-kept', { table, name: entrantName(holder) }, 'table');
    const stage = currentStage(tournament);
    if (stage && Movement.of(tournament, stage)?.moves(entrant.id)) {
      askFirst(club, 'formats.mover-fixed', { name: entrantName(entrant) });
    }
  }
  updateEntrant(club, entrant.id, { fixedTable: table });
  const what = table === null ? 'table-freed' : 'table-fixed';
  note(club, `tournament.log.${what}`, { entrant: entrant.id }, { table: table ?? 0 });
}
