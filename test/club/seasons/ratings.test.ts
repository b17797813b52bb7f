import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { createExample } from '#club/example/example';
import { setStatus } from '#club/members/roster';
import { profileOf } from '#club/profiles/profile';
import { Rater } from '#club/ratings/rater';
import { drawBalancedPartners, seedByRating } from '#club/ratings/seeding';
import { memberRatings, ratingsTables } from '#club/ratings/views';
import { setWinner } from '#club/sheets/endings';
import { createFriendly } from '#club/sheets/friendlies';
import { createTournament } from '#club/tournaments/creating';
import { pickPerson } from '#club/tournaments/entries';
import { readTournament } from '#club/tournaments/stored';
import { setForfeit } from '#club/tournaments/rulings';
import { transact } from '#club/transaction';
import { tresetteRules } from '#engine/games/tresette/rules';
import { trucoRules } from '#engine/games/truco/rules';
import { openTestClub, run, testClub } from '#test/support/club';
import { tempFolder } from '#test/support/folders';
import { drawNight, enterNight, idOf, playNight } from './season-club';

let revision = 0;
const rate = (club, rater = new Rater(), personId?) =>
  rater.answer({ file: club.path, revision: ++revision, personId });

/** Each game's members, the best first, with their number of matches. */
const orderOf = (club, rater?) =>
  ratingsTables(club, rate(club, rater)).map(
    ({ game, rows }) => `${game} ${rows.map(({ name, matches }) => name + matches).join(' ')}`,
  );

/** The first side wins, and then any bot, written `*`, takes its seat. */
function friendly(club, lineUp: string) {
  transact(club, () => {
    const player = (letter) => (letter === '*' ? {} : { personId: idOf(club, letter) });
    const sides = lineUp.split(' ').map((side) => ({ players: [...side].map(player) }));
    const matchId = createFriendly(club, {
      rules: tresetteRules(),
      length: { kind: 'one-game' },
      sides,
    });
    setWinner(club, { matchId, game: 1, side: 0, wholeMatch: true });
    club.db.$client.exec(`UPDATE players SET bot = 'club' WHERE person_id IS NULL`);
  });
}

describe('the club’s ratings', () => {
  it('are kept for each game, from tournaments and friendlies', () => {
    const club = testClub();
    playNight(club, 'AB CD');
    friendly(club, 'AC BD');
    playNight(club, 'CD AB', { rules: trucoRules() });
    expect(orderOf(club)).toEqual([
      expect.stringMatching(/^tresette A2 .* D2$/),
      'truco C1 D1 A1 B1',
    ]);
  });

  it('leave out bots, forfeits and guests, until a guest is made a member', () => {
    const club = testClub();
    friendly(club, 'A* BC');
    const desk = drawNight(club, 'AB CD');
    desk.do(setForfeit, { matchId: desk.match('AB').id, absent: [0] });
    expect(profileOf(club, { personId: idOf(club, 'B') }).games).toEqual([]);
    friendly(club, 'xy AB');
    expect(orderOf(club)).toEqual([]);
    run(club, setStatus, { personId: idOf(club, 'x'), status: 'member' });
    expect(orderOf(club)).toEqual(['tresette x1 A1 B1']);
  });

  it('follow the dates of play, and a correction of an old result', () => {
    const club = testClub();
    const rater = new Rater();
    playNight(club, 'AB EF');
    const old = drawNight(club, 'AB CD', { date: '2026-03-01' });
    old.beat('AB', 'CD');
    expect(orderOf(club, rater)[0]).toMatch(/^tresette A2 B2/);

    old.beat('CD', 'AB', 10, true);
    const personId = idOf(club, 'A');
    const answer = rate(club, rater, personId);
    expect(answer).toEqual(rate(club, new Rater(), personId));
    const [{ history, provisional, rank }] = memberRatings(club, answer, personId);
    expect(history.map(({ date }) => date)).toEqual(['2026-03-01', '2027-01-15']);
    expect(history[0].rating).toBeLessThan(1500);
    expect({ provisional, rank }).toEqual({ provisional: true, rank: null });
  });

  it('are the same from the cached nights as from the matches themselves', () => {
    const file = path.join(tempFolder(), 'example.circolo');
    createExample(file, 'Example', new Date(2027, 0, 15, 21));
    const club = openTestClub(file);
    const { $client } = club.db;
    $client.exec(`UPDATE people SET status = 'guest' WHERE id % 7 = 0`);
    $client.exec(
      `UPDATE people SET joined_on = (SELECT max(date) FROM tournaments WHERE finished) WHERE id % 5 = 0`,
    );
    const cached = rate(club, new Rater(), 1);
    expect(cached[0].history.length).toBeGreaterThan(3);
    $client.exec(`UPDATE cached_nights SET figures = '{' WHERE tournament_id % 2`);
    expect(rate(club, new Rater(), 1)).toEqual(cached);
    expect($client.prepare('DELETE FROM cached_nights').run().changes).toBeGreaterThan(5);
    expect(rate(club, new Rater(), 1)).toEqual(cached);
  });

  it('seed the entrants, and pair the strong with the weak', () => {
    const club = testClub();
    for (const lineUp of ['AB CD', 'AC BD', 'AB CD']) friendly(club, lineUp);
    const ratings = rate(club);
    const teamsOf = (id) =>
      [...readTournament(club, id).entrants.values()].map(({ people }) =>
        people.map(({ name }) => name).join(''),
      );

    const desk = enterNight(club, 'CD xy AB');
    desk.do(seedByRating, { ratings });
    expect(teamsOf(desk.tournamentId)).toEqual(['AB', 'xy', 'CD']);
    expect(readTournament(club, desk.tournamentId).seeded).toBe(true);

    const tournamentId = run(club, createTournament, { name: 'Drawn' });
    for (const letter of 'ABCD')
      run(club, pickPerson, { tournamentId, personId: idOf(club, letter), alone: true });
    run(club, drawBalancedPartners, { tournamentId, ratings });
    expect(teamsOf(tournamentId).sort()).toEqual(['AD', 'BC']);
  });
});
