import { describe, expect, it } from 'vitest';
import { findMatches } from '#club/archive/matches';
import { findTournaments } from '#club/archive/tournaments';
import { listPeople } from '#club/members/people';
import { renamePerson } from '#club/members/roster';
import { createSeason, proposedSeason } from '#club/seasons/settings';
import { createFriendly } from '#club/sheets/friendlies';
import { drawNext } from '#club/tournaments/draw';
import { finishTournament } from '#club/tournaments/finish';
import { choosePlan } from '#club/tournaments/plan';
import { changeSettings } from '#club/tournaments/settings';
import { trucoRules } from '#engine/games/truco/rules';
import { translatorFor } from '#language/translator';
import { enterNight, playNight } from '#test/club/seasons/season-club';
import { run, testClub } from '#test/support/club';
import { testTournament } from '#test/support/tournament';

const ROUND_ROBIN = { kind: 'round-robin', cycles: 1, groups: 1 } as const;
const PAGE = { offset: 0, limit: 50 };

/** A finished night of A, B and C in 2025, one of Truco just drawn in 2026, and a friendly. */
function archive() {
  const old = testTournament(3, ROUND_ROBIN, { name: 'Coppa Città', date: '2025-03-07' });
  const { club } = old;
  old.draw().playWhatIsDrawn().do(finishTournament, {});
  const rules = trucoRules();
  testTournament(2, ROUND_ROBIN, { club, name: 'Noche', date: '2026-05-01', rules }).draw();

  const [a1, a2, b1] = listPeople(club).map(({ id }) => id);
  run(club, renamePerson, { personId: b1!, name: 'Niccolò Weiß', nickname: 'il Barba' });
  const sides = [{ name: 'Leoni', players: [{ personId: a1 }] }, { players: [{ personId: a2 }] }];
  run(club, createFriendly, { rules, length: { kind: 'one-game' }, sides });

  const tournaments = (filter) =>
    findTournaments(club, { ...PAGE, ...filter }).rows.map(({ name }) => name);
  const matches = (filter) =>
    findMatches(club, { ...PAGE, ...filter })
      .rows.map(({ sides }) =>
        sides
          .map(({ name }) => name ?? '')
          .toSorted()
          .join(''),
      )
      .toSorted();
  return { club, old, tournaments, matches, a1, a2, b1 };
}

describe('the archive', () => {
  it('finds by words, ignoring case, accents and their order', () => {
    const { tournaments, matches } = archive();
    expect(tournaments({})).toEqual(['Noche', 'Coppa Città']);
    expect(tournaments({ text: 'CITTA coppa' })).toEqual(['Coppa Città']);
    expect(tournaments({ text: 'weiss niccolo' })).toEqual(['Coppa Città']);
    expect(tournaments({ text: '% _' })).toEqual([]);
    expect(matches({ text: 'barba città' })).toEqual(['AB', 'BC']);
    expect(matches({ text: 'leoni' })).toEqual(['Leoni']);
  });

  it('finds the same by a word too common to list', () => {
    const { club, tournaments, matches, b1 } = archive();
    const manyTimes =
      'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 7000)';
    club.db.$client.exec(`
      ${manyTimes} INSERT INTO players (side_id, position, person_id)
      SELECT side_id, i + 1, person_id FROM players, n WHERE person_id = ${b1};
      ${manyTimes} INSERT INTO entrant_people (entrant_id, position, person_id)
      SELECT entrant_id, i + 1, person_id FROM entrant_people, n WHERE person_id = ${b1}`);
    expect(tournaments({ text: 'barba' })).toEqual(['Coppa Città']);
    expect(matches({ text: 'barba' })).toEqual(['AB', 'BC']);
  });

  it('finds by member, partner and rival', () => {
    const { tournaments, matches, a1, a2, b1 } = archive();
    expect(tournaments({ personId: a1 })).toEqual(['Coppa Città']);
    expect(matches({ personId: a1 })).toEqual(['AB', 'AC', 'Leoni']);
    expect(matches({ personId: a1, partnerId: a2 })).toEqual(['AB', 'AC']);
    expect(matches({ personId: a1, rivalId: a2 })).toEqual(['Leoni']);
    expect(matches({ personId: a1, rivalId: b1 })).toEqual(['AB']);
  });

  it('finds by game, dates and season, and follows a corrected date', () => {
    const { club, old, tournaments, matches } = archive();
    expect(tournaments({ game: 'truco' })).toEqual(['Noche']);
    expect(matches({ game: 'truco' })).toEqual(['Leoni']);
    expect(tournaments({ from: '2025-03-07', to: '2025-03-07' })).toEqual(['Coppa Città']);

    const year = { name: '2025', firstDate: '2025-01-01', lastDate: '2025-12-31' };
    const seasonId = run(club, createSeason, { ...proposedSeason(club), ...year, game: null });
    expect(tournaments({ seasonId })).toEqual(['Coppa Città']);
    expect(matches({ seasonId })).toEqual(['AB', 'AC', 'BC']);

    old.do(changeSettings, { date: '2024-03-07' });
    expect(matches({ to: '2024-12-31' })).toEqual(['AB', 'AC', 'BC']);
  });

  it('gives winners and scores, a page at a time', () => {
    const { club } = archive();
    expect(findTournaments(club, { offset: 0, limit: 1 }).hasMore).toBe(true);
    expect(findTournaments(club, { offset: 1, limit: 1 })).toMatchObject({
      rows: [{ winners: ['A'], entrants: 3, finished: true }],
      hasMore: false,
    });
    const { sides } = findMatches(club, { offset: 1, limit: 1 }).rows[0]!;
    expect(sides.map(({ place, score }) => [place, score]).toSorted()).toEqual([
      [1, 63],
      [2, 30],
    ]);
  });

  it('lists everything else when one tournament’s rules are damaged', () => {
    const { club, tournaments, matches } = archive();
    club.db.$client.exec(`UPDATE tournaments SET rules = '{"ga' WHERE name = 'Coppa Città'`);
    expect(tournaments({})).toEqual(['Noche', 'Coppa Città']);
    expect(tournaments({ game: 'truco' })).toEqual(['Noche']);
    expect(matches({})).toHaveLength(4);
  });
});

it('finds a match by its round, its year and its month, in the language of the window', () => {
  const club = testClub();
  playNight(club, 'AB CD', { name: 'Old', date: '2025-05-02' });
  const desk = enterNight(club, 'AB CD EF GH', { name: 'Cup', date: '2026-12-04' });
  desk.do(choosePlan, {
    plan: [{ format: { kind: 'knockout', thirdPlace: false }, qualifiers: null }],
  });
  desk.do(drawNext, { roundsDrawn: 0 });
  for (const index of [0, 1, 2]) desk.win(desk.contests[index], 0);

  const found = (text, language = 'en') => {
    const [filter, words] = [{ text, offset: 0, limit: 9 }, translatorFor(language)];
    const rounds = findMatches(club, filter, words).rows.map(({ round }) => round);
    return `${findTournaments(club, filter, words).rows.map(({ name }) => name)}: ${rounds}`;
  };
  expect(
    ['final', 'Semi-final', '2026', '2025 may', 'final 2026', 'final 2025'].map((text) =>
      found(text),
    ),
  ).toEqual(['Cup: 2', 'Cup: 1,1', 'Cup: 2,1,1', 'Old: 1', 'Cup: 2', ': ']);
  expect(found('halbfinale dezember', 'de')).toBe('Cup: 1,1');
});
