// A Truco league of clubs. Each has a squad of four, of whom two play a fixture. In its cup, those
// beaten in round 1 go into a second bracket.
import { expect, it } from 'vitest';
import { usualRules } from '#club/games/rules';
import { careerOf } from '#club/profiles/career';
import { takeEntrants } from '#club/qualifying/taking';
import { entryNotes } from '#club/qualifying/views';
import { finishTournament } from '#club/tournaments/finish';
import { choosePlan } from '#club/tournaments/plan';
import { defaultStandingsRules } from '#engine/tournament/defaults';
import { NO_ENTRY_RULES } from '#engine/tournament/entry-vocabulary';
import { reopened, testClub } from '#test/support/club';
import { lineUp, personId, placesIn } from '#test/support/entrants';
import { pairing, testTournament } from '#test/support/tournament';

const ALL_PLAY_ALL = { kind: 'round-robin', cycles: 1, groups: 1 } as const;

it('ranks the clubs, credits those who played, and gives the cup a second bracket', () => {
  const club = testClub();
  const rules = usualRules(club, { kind: 'truco' });
  const league = testTournament(0, ALL_PLAY_ALL, {
    club,
    rules,
    kind: 'league',
    entryRules: { ...NO_ENTRY_RULES, squadSize: 4 },
    standingsRules: {
      ...defaultStandingsRules(ALL_PLAY_ALL),
      tiebreaks: ['head-to-head', 'difference'],
    },
  });
  for (const name of 'ABCDEFGH') league.enterLate(name, 4);
  league.draw();

  // The earlier letter wins 30–20, but H beat A 30–20, and D beat B 30–5.
  // Each club's first player always plays: with the third against H, and otherwise the second.
  const upsets = { AH: { A: 20, H: 30 }, BD: { B: 5, D: 30 } };
  for (const match of league.contests) {
    const names = match.sides.map(({ name }) => name);
    const [better, worse] = names.toSorted();
    const scores = upsets[better + worse] ?? { [better]: 30, [worse]: 20 };
    lineUp(league, match, {
      [better]: [`${better}1`, `${better}${worse === 'H' ? 3 : 2}`],
      [worse]: [`${worse}1`, `${worse}2`],
    });
    league.score(
      match,
      names.map((name) => scores[name]),
    );
  }
  league.do(finishTournament, {});

  // Wins: A 6; B, C and D 5; E 3; F 2; G and H 1. B beat C, C beat D and D beat B, so the
  // difference decides: D 40 + 25 − 20 = 45, C 50 − 20 = 30, B 50 − 10 − 25 = 15. G beat H.
  expect(placesIn(league)).toBe('1A 2D 3C 4B 5E 6F 7G 8H');
  expect(entryNotes(club, league.ref).lackingLineUps).toEqual([]);
  const record = (name) => {
    return careerOf(club, personId(club, name))
      .games.map(({ played, won }) => `${won} of ${played}`)
      .join();
  };
  expect(['A1', 'A2', 'A3', 'A4'].map(record)).toEqual(['6 of 7', '6 of 6', '0 of 1', '']);

  const cup = testTournament(0, ALL_PLAY_ALL, { club, rules, name: 'Cup' });
  cup.do(takeEntrants, { from: [league.ref], who: { kind: 'places', first: 1, last: 8 } });
  const format = { kind: 'knockout', thirdPlace: false, consolation: true } as const;
  cup.do(choosePlan, { plan: [{ format, qualifiers: null }] });
  expect(cup.overview.squadSize).toBe(4);

  // Seeded by the league: first against eighth, fourth against fifth, and so on.
  expect(cup.draw().round.atTables.map(pairing)).toEqual(['A–H', 'B–E', 'D–G', 'C–F']);
  const firstRound = ['HA', 'BE', 'DG', 'FC'];
  const mainBracket = ['BH', 'DF', 'BD'];
  const secondBracket = ['AE', 'CG', 'CA'];
  for (const [winner, loser] of [...firstRound, ...mainBracket, ...secondBracket]) {
    const match = cup.match(winner, loser);
    cup.score(
      match,
      match.sides.map(({ name }) => (name === winner ? 30 : 20)),
    );
  }
  cup.do(finishTournament, {});
  cup.club = reopened(club);
  expect(placesIn(cup)).toBe('1B 2D 3F 3H 5C 6A 7E 7G');
});
