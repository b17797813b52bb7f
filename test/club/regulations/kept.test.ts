// Regulations as things that a club keeps, inherits and prints.
import { describe, expect, test } from 'vitest';
import { changeDetails } from '#club/club-file';
import { createOwnGame, deleteOwnGame, retireOwnGame } from '#club/games/own-games';
import { usualRules } from '#club/games/rules';
import { undo } from '#club/history/undo';
import {
  chooseRegulation,
  deleteRegulation,
  listRegulations,
  renameRegulation,
  saveRegulation,
} from '#club/regulations/kept';
import { regulationText } from '#club/regulations/text';
import { kindOfUsual, USUAL_REGULATIONS } from '#club/regulations/usual';
import { createTournament } from '#club/tournaments/creating';
import { deleteRound } from '#club/tournaments/draw';
import { choosePlan } from '#club/tournaments/plan';
import { savePrize } from '#club/tournaments/prizes';
import { regulationOf } from '#club/tournaments/regulation';
import { changeSettings } from '#club/tournaments/settings';
import { readTournament } from '#club/tournaments/stored';
import { setUpView } from '#club/tournaments/views/set-up';
import { tresetteRules } from '#engine/games/tresette/rules';
import { defaultStandingsRules } from '#engine/tournament/defaults';
import { translatorFor } from '#language/translator';
import { contentsOf, refusalFrom, reopened, run, testClub } from '#test/support/club';
import { forPlaces } from '#test/support/prizes';
import { Desk, testTournament } from '#test/support/tournament';

const SWISS = { kind: 'swiss', rounds: 2 } as const;

/** With nothing left as it comes. */
function christmasCup(club = testClub()) {
  const desk = testTournament(4, SWISS, {
    club,
    rules: tresetteRules({ target: 31, declarations: false }),
    length: { kind: 'best-of', games: 5, deciderTarget: 11 },
    standingsRules: { ...defaultStandingsRules(SWISS), tiebreaks: ['games', 'scored'] },
    entryRules: { squadSize: 4, clubMatesApart: true, categories: ['Over 70'] },
    feeCents: 750,
    feePerHead: true,
    addedCents: 2000,
    tableCount: 3,
    minutesPerGame: 20,
    minutesAvailable: 200,
  });
  desk.do(savePrize, { prize: forPlaces([1], '2 hams') });
  return desk;
}

const fresh = (club, more = {}) =>
  new Desk(club, run(club, createTournament, { name: 'Tonight', ...more }));
const termsOf = ({ club, tournamentId }) => regulationOf(club, readTournament(club, tournamentId));
const keptNames = (club) => listRegulations(club, { kind: 'evening' }).kept.map(({ name }) => name);

function printed({ club, ref }, language = 'en') {
  return regulationText(club, ref)
    .flatMap(({ clauses }) => clauses.flatMap((clause) => [clause, ...(clause.items ?? [])]))
    .map((clause) =>
      translatorFor(language)
        .say(clause)
        .replace(/[\u2066-\u2069]/g, ''),
    );
}

describe('a kept regulation', () => {
  test('gives another tournament every setting after a restart, in one step to undo', () => {
    const cup = christmasCup();
    const regulationId = cup.do(saveRegulation, { name: 'Christmas' });
    const club = (cup.club = reopened(cup.club));
    const tonight = fresh(club);
    const before = contentsOf(club);

    tonight.do(chooseRegulation, { regulationId });
    expect(termsOf(tonight)).toEqual(termsOf(cup));
    expect(tonight.overview.name).toBe('Tonight');
    undo(club);
    expect(contentsOf(club)).toEqual(before);
  });

  test('leaves nothing of the settings that it replaces', () => {
    const cup = christmasCup();
    cup.do(chooseRegulation, { usual: 'evening' }, true);
    expect(termsOf(cup)).toEqual(termsOf(fresh(cup.club)));
    expect(cup.entrants.entrants).toHaveLength(4);
  });

  test('asks before it splits the pairs that are entered', () => {
    const desk = testTournament(2, SWISS);
    const refusal = refusalFrom(() => desk.do(chooseRegulation, { usual: 'drawn-partners' }));
    expect(refusal.consequences.map(({ params }) => params.name)).toEqual(['A', 'B']);
  });

  test('is replaced under its own name only after a question, and no two share a name', () => {
    const cup = christmasCup();
    cup.do(saveRegulation, { name: 'Christmas' });
    const regulationId = cup.do(saveRegulation, { name: 'Easter' });
    const again = (sure) => cup.do(saveRegulation, { name: ' christmas' }, sure);
    expect(refusalFrom(() => again(false)).code).toBe('regulations.replace');
    again(true);
    const rename = (name) => cup.do(renameRegulation, { regulationId, name });
    expect(refusalFrom(() => rename('Christmas')).code).toBe('regulations.name-taken');
    rename('Spring');
    expect(keptNames(cup.club)).toEqual(['christmas', 'Spring']);
  });

  test('once deleted, stays with the tournaments that took it', () => {
    const cup = christmasCup();
    const regulationId = cup.do(saveRegulation, { name: 'Christmas' });
    const tonight = fresh(cup.club);
    tonight.do(chooseRegulation, { regulationId });
    cup.do(deleteRegulation, { regulationId });
    expect(termsOf(tonight)).toEqual(termsOf(cup));
    const choose = () => tonight.do(chooseRegulation, { regulationId });
    expect(refusalFrom(choose).code).toBe('regulations.gone');
    undo(cup.club);
    expect(keptNames(cup.club)).toEqual(['Christmas']);
  });

  test('is refused after the start, for a league, and when it is damaged', () => {
    const cup = christmasCup().draw();
    const regulationId = cup.do(saveRegulation, { name: 'Christmas' });
    const refusedBy = (desk) => refusalFrom(() => desk.do(chooseRegulation, { regulationId })).code;
    expect(refusedBy(cup)).toBe('tournament.started');
    expect(refusedBy(fresh(cup.club, { kind: 'league' }))).toBe('regulations.for-evening');
    cup.club.db.$client.exec(`UPDATE regulations SET settings = '{'`);
    expect(refusedBy(fresh(cup.club))).toBe('regulations.damaged');
    cup.do(deleteRegulation, { regulationId });
    expect(keptNames(cup.club)).toEqual([]);
  });
});

test('Burraco’s victory points are narrowed when the game becomes Tresette', () => {
  const desk = fresh(testClub());
  desk.do(chooseRegulation, { usual: 'burraco-evening' });
  desk.do(changeSettings, { rules: tresetteRules() });
  expect(termsOf(desk).standingsRules.margins[1]).toEqual({ from: 2, to: 3, winner: 11, loser: 9 });
});

describe('a club’s own game', () => {
  function withGame() {
    const club = testClub();
    const shape = { sides: 2, sideSize: 2, share: null, negative: false, wins: 'lower' };
    const goal = { ends: 'target', target: 101, deals: null };
    const game = run(club, createOwnGame, { name: 'Scala 40', ...shape, ...goal });
    return { club, game, rules: usualRules(club, { kind: game }) };
  }

  test('is named in print, and cannot be deleted while a regulation has it as a later game', () => {
    const { club, game, rules } = withGame();
    const desk = fresh(club, { length: { kind: 'list', later: [rules] } });
    expect(printed(desk)).toContain('In Scala 40 the lowest total wins.');
    desk.do(saveRegulation, { name: 'Mixed' });
    desk.do(chooseRegulation, { usual: 'evening' });
    expect(refusalFrom(() => run(club, deleteOwnGame, { game })).code).toBe('games.in-use');
  });

  test('is not taken over by a new tournament once it is retired', () => {
    const { club, game, rules } = withGame();
    testTournament(4, SWISS, { club, rules }).draw();
    expect(termsOf(fresh(club, { fromLast: true })).rules).toEqual(rules);
    run(club, retireOwnGame, { game, retired: true });
    expect(termsOf(fresh(club, { fromLast: true })).rules.game).toBe('tresette');
  });
});

describe('a new tournament', () => {
  test('starts from the last that was played, as its page showed beforehand', () => {
    const cup = christmasCup().draw();
    fresh(cup.club, { feeCents: 1 });
    const shown = setUpView(cup.club, { tournamentId: null, fromLast: true });
    const tonight = fresh(cup.club, { fromLast: true });
    expect(termsOf(tonight)).toEqual(termsOf(cup));
    const { settings, plan } = setUpView(cup.club, tonight.ref);
    expect(shown).toMatchObject({ inherits: true, plan, settings: { ...settings, name: '' } });
  });

  test('has its format proposed afresh if the last one’s was', () => {
    const last = testTournament(4, SWISS, { feeCents: 500 });
    last.do(choosePlan, { plan: null });
    last.draw().do(deleteRound, { roundId: last.overview.rounds.at(-1).id, whole: true });
    last.draw();
    expect(termsOf(fresh(last.club, { fromLast: true }))).toMatchObject({
      plan: null,
      feeCents: 500,
    });
  });

  test('counts as the club now counts', () => {
    const { club } = christmasCup().draw();
    run(club, changeDetails, { name: 'Circolo Test', scoring: 'classic' });
    const { rules } = termsOf(fresh(club, { fromLast: true }));
    expect(rules).toMatchObject({ scoring: 'classic', target: 31 });
  });

  test('takes a league’s rhythm, without the breaks that are over', () => {
    const breaks = [
      { from: '2026-12-20', to: '2027-01-06' },
      { from: '2027-03-25', to: '2027-03-30' },
    ];
    const options = { kind: 'league', calendar: { daysBetween: 14, breaks } };
    const { club } = testTournament(
      4,
      { kind: 'round-robin', cycles: 1, groups: 1 },
      options,
    ).draw();
    const { calendar } = termsOf(fresh(club, { kind: 'league', fromLast: true }));
    expect(calendar).toEqual({ daysBetween: 14, breaks: breaks.slice(1) });
  });

  test('starts plain if the last is damaged', () => {
    const { club } = christmasCup().draw();
    club.db.$client.exec(`UPDATE tournaments SET length = '{'`);
    expect(termsOf(fresh(reopened(club), { fromLast: true })).feeCents).toBe(0);
  });
});

describe('the printed regulation', () => {
  test.each(USUAL_REGULATIONS)('of the usual “%s” is whole in every language', (usual) => {
    const kind = kindOfUsual(usual);
    const desk = testTournament(8, { kind: 'round-robin', cycles: 1, groups: 1 }, { kind });
    desk.do(chooseRegulation, { usual }, true);
    desk.draw();
    for (const language of ['en', 'it', 'de', 'es']) {
      const lines = printed(desk, language);
      expect(lines.length).toBeGreaterThan(3);
      expect(lines.filter((line) => /[{}]|undefined|\w\.[a-z]{3}|[:,] ?[.,]/.test(line))).toEqual(
        [],
      );
    }
  });

  test.each([
    [{ variant: 'terziglio' }, { kind: 'best-of-three', deciderTarget: null }, 'by their total'],
    [{}, { kind: 'fixed-deals', deals: 4 }, 'one more deal'],
  ])('says what parts level sides in %j, %j', (choices, length, words) => {
    const desk = fresh(testClub(), { rules: tresetteRules(choices), length });
    expect(printed(desk).join(' ')).toContain(words);
  });

  test('gives a league’s calendar', () => {
    const calendar = { daysBetween: 14, breaks: [{ from: '2027-03-25', to: '2027-03-30' }] };
    const text = printed(fresh(testClub(), { kind: 'league', calendar })).join(' ');
    expect(text).toMatch(/every 2 weeks, starting on 15 Jan.* no play from 25 Mar.* to 30 Mar/);
  });

  test('changes with every setting that is a rule', () => {
    const cup = christmasCup();
    const { rules, standingsRules, entryRules } = termsOf(cup);
    const changes = [
      ...[
        { target: 41 },
        { declarations: true },
        { scoring: 'classic' },
        { cappotto: 'bonus' },
        { cappotto: 'wins' },
        { bothOut: 'last-trick' },
        { claims: true },
      ].map((change) => ({
        rules: { ...rules, ...change },
      })),
      { length: { kind: 'best-of', games: 7, deciderTarget: 11 } },
      { length: { kind: 'best-of', games: 5, deciderTarget: null } },
      ...[
        { tiebreaks: ['scored', 'games'] },
        { points: { win: 5, draw: 1, loss: 0 } },
        { rankBy: 'scored' },
        { unplayedScore: { for: 63, against: 0 } },
      ].map((change) => ({ standingsRules: { ...standingsRules, ...change } })),
      { entryRules: { ...entryRules, squadSize: 5 } },
      { entryRules: { ...entryRules, categories: ['Women'] } },
      { seeded: false },
      { feeCents: 800 },
      { feePerHead: false },
      { addedCents: 3000 },
    ];
    const text = printed(cup).join();
    const unsaid = changes.filter((change) => {
      cup.do(changeSettings, change);
      const isSame = printed(cup).join() === text;
      undo(cup.club);
      return isSame;
    });
    expect(unsaid).toEqual([]);
  });
});
