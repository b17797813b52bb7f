import { describe, expect, it } from 'vitest';
import { undo } from '#club/history/undo';
import { addDeal, correctDeal } from '#club/sheets/deals';
import { setFinalScore } from '#club/sheets/endings';
import { setGoal } from '#club/sheets/upkeep';
import { sheetView } from '#club/sheets/view';
import { finishTournament } from '#club/tournaments/finish';
import { setForfeit } from '#club/tournaments/rulings';
import { refusalFrom } from '#test/support/club';
import { testTournament } from '#test/support/tournament';
import { counted } from './table';

const ROUND_ROBIN = { kind: 'round-robin', cycles: 1, groups: 1 };
const KNOCKOUT = { kind: 'knockout', thirdPlace: false };

function write(desk, match, ...counts) {
  for (const [row, count] of counts.entries()) {
    desk.do(addDeal, { matchId: match.id, game: 1, row, deal: counted(count) });
  }
}

describe('a sheet in a tournament', () => {
  it('takes the table and the standings with it when the winning deal is undone', () => {
    const desk = testTournament(4, ROUND_ROBIN).draw();
    const [match] = desk.round.atTables;
    write(desk, match, 34, 30);
    expect(desk.row(match.sides[0].name)).toMatchObject({ won: 1, for: 64, against: 4 });

    undo(desk.club);
    expect(desk.row(match.sides[0].name)).toMatchObject({ won: 0, for: 0 });
    expect(desk.round.atTables.map(({ id }) => id)).toContain(match.id);
  });

  it('changes the target of one match alone', () => {
    const desk = testTournament(4, ROUND_ROBIN).draw();
    const [first, second] = desk.round.atTables;
    desk.do(setGoal, { matchId: first.id, game: 1, goal: 31 });
    expect([first, second].map(({ id }) => sheetView(desk.club, id).rules.target)).toEqual([
      31, 21,
    ]);
  });

  it('is closed by a forfeit, and by the end of the tournament', () => {
    const desk = testTournament(4, KNOCKOUT).draw();
    const [forfeited, played] = desk.round.atTables;
    desk.do(setForfeit, { matchId: forfeited.id, absent: [0] });
    expect(sheetView(desk.club, forfeited.id)).toMatchObject({ state: 'finished', winner: 1 });
    expect(refusalFrom(() => write(desk, forfeited, 20)).code).toBe('sheet.locked-forfeit');

    desk.playWhatIsDrawn().do(finishTournament, {}, true);
    expect(refusalFrom(() => desk.win(played, 0)).code).toBe('sheet.locked-closed');
  });

  it('refuses a level slip in a knockout, and a final whose sides are not known', () => {
    const desk = testTournament(4, KNOCKOUT).draw();
    const level = { game: 1, scores: ['12', '12'], unit: 'points', stopped: true };
    const matchId = desk.round.atTables[0].id;
    expect(refusalFrom(() => desk.do(setFinalScore, { matchId, ...level })).code).toBe(
      'sheet.level-in-knockout',
    );

    const sql = 'SELECT match_id FROM sides WHERE entrant_id IS NULL';
    const final = { id: desk.club.db.$client.prepare(sql).pluck().get() };
    expect(refusalFrom(() => write(desk, final, 20)).code).toBe('sheet.locked-undecided');
  });

  it('keeps the final through a corrected deal, and asks before the other side wins', () => {
    const desk = testTournament(4, KNOCKOUT).draw();
    const [semiFinal] = desk.round.atTables;
    write(desk, semiFinal, 34, 30);
    desk.playWhatIsDrawn();

    const { dealId } = sheetView(desk.club, semiFinal.id).games[0].rows[1];
    const correction = { matchId: semiFinal.id, dealId, deal: counted(3) };
    desk.do(correctDeal, correction);
    const lost = { matchId: semiFinal.id, game: 1, row: 2, deal: counted(0) };
    expect(refusalFrom(() => desk.do(addDeal, lost)).consequences).toHaveLength(1);
    expect(sheetView(desk.club, semiFinal.id).winner).toBe(null);
  });
});
