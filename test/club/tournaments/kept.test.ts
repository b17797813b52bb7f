import { expect, it } from 'vitest';
import { redo, undo } from '#club/history/undo';
import { mergePeople } from '#club/members/merge';
import { insertPerson } from '#club/members/people';
import { renamePerson } from '#club/members/roster';
import { setWinner } from '#club/sheets/endings';
import { checkIn, substitute, withdraw } from '#club/tournaments/comings-and-goings';
import { deleteRound } from '#club/tournaments/draw';
import { readTournament } from '#club/tournaments/stored';
import { transact } from '#club/transaction';
import { withDrizzle } from '#db/connection';
import { refuse } from '#engine/refusal';
import { openTestClub, refusalFrom, run } from '#test/support/club';
import { testTournament } from '#test/support/tournament';

const ROUND_ROBIN = { kind: 'round-robin', cycles: 1, groups: 1 };

it('is after every kind of change what a fresh reading gives', () => {
  const desk = testTournament(6, ROUND_ROBIN);
  const { club, tournamentId } = desk;
  const other = testTournament(4, { kind: 'knockout', thirdPlace: true }, { club });
  const unkept = { db: withDrizzle(club.db.$client) };
  const personOf = (name) => desk.row(name).people[0].id;
  const newcomer = (name) => transact(club, () => insertPerson(club, name, 'member'));
  const win = (name, loser) => ({
    matchId: desk.match(name, loser).id,
    game: 1,
    side: 0,
    wholeMatch: true,
  });

  const changes = {
    draw: () => [desk.draw(), other.draw()],
    results: () => [desk.playTables(), other.playTables()],
    undo: () => undo(club),
    redo: () => redo(club),
    rename: () => run(club, renamePerson, { personId: personOf('A'), name: 'Ada', nickname: null }),
    merge: () =>
      run(
        club,
        mergePeople,
        { personId: newcomer('Bea'), duplicateId: personOf('B') },
        { confirmed: true },
      ),
    substitute: () =>
      desk.do(
        substitute,
        { entrantId: desk.id('C'), outId: personOf('C'), inId: newcomer('Ciro') },
        true,
      ),
    away: () => desk.do(checkIn, { entrantIds: [desk.id('D')], present: false }, true),
    withdraw: () => desk.do(withdraw, { entrantId: desk.id('E') }, true),
    late: () => desk.enterLate('G'),
    'a refusal after a reading': () =>
      refusalFrom(() =>
        transact(club, () => {
          setWinner(club, win('A', 'B'));
          club.db.$client.exec('UPDATE matches SET "table" = 99');
          readTournament(club, tournamentId);
          refuse('tournament.gone');
        }),
      ),
    'another program': () => run(openTestClub(club.path), setWinner, win('A', 'C')),
    'the draw deleted': () =>
      desk.do(deleteRound, { roundId: desk.overview.rounds.at(-1).id, whole: true }, true),
  };
  for (const [name, change] of Object.entries(changes)) {
    change();
    for (const id of [tournamentId, other.tournamentId]) {
      expect(readTournament(club, id), name).toEqual(readTournament(unkept, id));
    }
  }
});

it('reads again only the matches that a result has touched', () => {
  const desk = testTournament(8, ROUND_ROBIN).draw();
  const matches = () =>
    readTournament(desk.club, desk.tournamentId).stages[0].rounds.flatMap((round) => round.matches);
  const before = new Set(matches());
  const [played] = desk.round.atTables;
  desk.win(played, 0);
  expect(matches().filter((match) => !before.has(match))).toMatchObject([{ id: played.id }]);
});
