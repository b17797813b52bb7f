// A Truco knockout for pairs, to 30.
import { expect, it } from 'vitest';
import { chooseRegulation } from '#club/regulations/kept';
import { finishTournament } from '#club/tournaments/finish';
import { changeSettings } from '#club/tournaments/settings';
import { refusalFrom, reopened } from '../../support/club';
import { pairing, testTournament } from '../../support/tournament';

it('runs six pairs down to a winner', () => {
  const desk = testTournament(6, { kind: 'swiss', rounds: 3 });
  desk.do(chooseRegulation, { usual: 'truco-knockout' });
  desk.do(changeSettings, { seeded: true });
  desk.draw();
  const beat = (winner, loser, against, score = 30) => {
    const match = desk.match(winner, loser);
    desk.score(
      match,
      match.sides.map(({ name }) => (name === winner ? score : against)),
    );
  };

  // Seeds 1 and 2 wait for the winners of 4–5 and 3–6.
  expect(desk.round.atTables.map(pairing).toSorted()).toEqual(['C–F', 'D–E']);
  expect(refusalFrom(() => beat('E', 'D', 12, 21)).code).toBe('sheet.target-not-reached');
  beat('E', 'D', 12);
  beat('C', 'F', 29);
  beat('E', 'A', 15);
  beat('B', 'C', 0);
  beat('E', 'B', 28);
  desk.do(finishTournament, {});
  desk.club = reopened(desk.club);

  // Those who go out in the same round share a place.
  const places = Object.fromEntries(desk.standings.rows.map(({ name, rank }) => [name, rank]));
  expect(places).toEqual({ E: 1, B: 2, A: 3, C: 3, D: 5, F: 5 });
});
