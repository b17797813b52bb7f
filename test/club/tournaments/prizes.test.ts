import { describe, expect, it } from 'vitest';
import { chooseCurrency } from '#club/currency';
import { tournamentReport } from '#club/exchange/reports/tournament';
import { undo } from '#club/history/undo';
import { chooseRegulation, saveRegulation } from '#club/regulations/kept';
import { withdraw } from '#club/tournaments/comings-and-goings';
import { enter, removeEntrant } from '#club/tournaments/entries';
import { describeEntry } from '#club/tournaments/entry-details';
import { finishTournament } from '#club/tournaments/finish';
import { markPaid } from '#club/tournaments/payments';
import { deletePrize, nameWinner, savePrize } from '#club/tournaments/prizes';
import { changeSettings } from '#club/tournaments/settings';
import { readTournament } from '#club/tournaments/stored';
import { moneyClauses } from '#club/tournaments/views/prize-words';
import { prizesView } from '#club/tournaments/views/prizes';
import { rankingClauses } from '#club/tournaments/views/ranking-words';
import { defaultStandingsRules } from '#engine/tournament/defaults';
import { BURRACO_MARGINS, evenMargins } from '#engine/tournament/margins';
import { MAX_CENTS } from '#engine/tournament/prize-terms';
import { translatorFor } from '#language/translator';
import { messageOf } from '#language/vocabulary';
import { refusalFrom } from '../../support/club';
import { amount, forNamed, forPlaces, share } from '../../support/prizes';
import { testTournament } from '../../support/tournament';

const KNOCKOUT = { kind: 'knockout', thirdPlace: false } as const;
const ROUND_ROBIN = { kind: 'round-robin', cycles: 1, groups: 1 } as const;
const words = translatorFor('en');

function withFee(entrants, format = KNOCKOUT, settings = {}) {
  const desk = testTournament(entrants, format, { feeCents: 1000, ...settings });
  desk.do(chooseCurrency, { currency: 'EUR' });
  return desk;
}
const viewOf = (desk) => prizesView(desk.club, desk.ref);
const promise = (desk, prize, more = {}) => desk.do(savePrize, { prize, ...more });
const refused = (work) => words.say(messageOf(refusalFrom(work)));
const winners = (desk, list = 0) =>
  viewOf(desk).lists[list].awards.map(({ entrant, cents }) => [entrant?.name, cents]);
const said = (desk, clausesOf) =>
  clausesOf(desk.club, readTournament(desk.club, desk.tournamentId))
    .flatMap((clause) => [clause, ...(clause.items ?? [])])
    .map(words.say);
const rankingSaid = (desk) => said(desk, (_club, tournament) => rankingClauses(tournament));

describe('prizes above the takings', () => {
  it('are refused with the most that would do, and nothing is stored', () => {
    const desk = withFee(4);
    promise(desk, forPlaces([1], share(50)));
    expect(refused(() => promise(desk, forPlaces([2, 4], amount(1000))))).toBe(
      'The prizes would come to €50.00, and there is €40.00. Make this one at most €6.66, or have the club add €10.00.',
    );
    expect(viewOf(desk).prizes).toHaveLength(1);
    promise(desk, forPlaces([2, 4], amount(666)));
    expect(viewOf(desk).cash.leftCents).toBe(2);
  });

  it('are refused as shares, whatever the takings will be', () => {
    const desk = withFee(0);
    promise(desk, forPlaces([1], share(50)));
    expect(refused(() => promise(desk, forPlaces([2, 3], share(30))))).toBe(
      'The shares would come to 110% of the takings. Give at most 25% here.',
    );
  });

  it('can be made up by the club, in one step that can be undone', () => {
    const desk = withFee(4, KNOCKOUT, { feeCents: 0 });
    const prize = forPlaces([1], amount(5000));
    expect(refusalFrom(() => promise(desk, prize, { coveredBy: 'entries' })).code).toBe(
      'prizes.nothing-left',
    );
    promise(desk, prize, { coveredBy: 'club' });
    expect(viewOf(desk).cash).toMatchObject({ addedCents: 5000, leftCents: 0 });
    undo(desk.club);
    expect(viewOf(desk)).toMatchObject({ prizes: [], cash: { addedCents: 0 } });
  });

  it('cannot be made up beyond the largest sum that a regulation holds', () => {
    const prize = forPlaces([1, 2], amount(MAX_CENTS));
    expect(refused(() => promise(withFee(0), prize, { coveredBy: 'club' }))).toBe(
      'The club can add at most €100,000,000.00. Lower the prizes.',
    );
  });

  it('may wait for entries, but not beyond the first draw', () => {
    const desk = withFee(0);
    promise(desk, forPlaces([1], amount(5000)));
    for (const name of 'ABC') desk.enterLate(name);
    promise(desk, forPlaces([2], amount(1000)), { coveredBy: 'entries' });

    expect(refusalFrom(() => desk.draw())).toMatchObject({
      code: 'prizes.short',
      params: { shortCents: 3000 },
    });
    expect(desk.overview.roundsDrawn).toBe(0);
    expect(viewOf(desk.draw(true)).cash).toMatchObject({ addedCents: 0, leftCents: -3000 });
    desk.enterLate('D');
    expect(viewOf(desk).cash.leftCents).toBe(-2000);
  });

  it('do not include places that nobody in the field can hold', () => {
    const desk = withFee(4, ROUND_ROBIN);
    promise(desk, forPlaces([1, 8], amount(1000)), { coveredBy: 'entries' });
    expect(viewOf(desk.draw()).cash).toMatchObject({ prizesCents: 4000, leftCents: 0 });
  });

  it('cannot be a share where there is no fee', () => {
    const desk = withFee(4, KNOCKOUT, { feeCents: 0, addedCents: 10_000 });
    expect(refusalFrom(() => promise(desk, forPlaces([1], share(50)))).code).toBe(
      'prizes.share-without-fee',
    );
  });

  it('can be lowered a step at a time once the takings have fallen', () => {
    const desk = withFee(4);
    const prizeId = promise(desk, forPlaces([1], amount(4000)));
    desk.do(changeSettings, { feeCents: 500 });
    promise(desk, forPlaces([1], amount(3000)), { prizeId });
    promise(desk, forPlaces([2], 'Wine'));
    expect(viewOf(desk).purse.shortCents).toBe(1000);
    desk.do(deletePrize, { prizeId });
    expect(viewOf(desk).purse.shortCents).toBe(-2000);
  });
});

it.each([
  [forPlaces([1], ' '), 'prizes.nothing'],
  [forPlaces([1], amount(0)), 'prizes.nothing'],
  [forPlaces([3, 2], 'Wine'), 'prizes.places-reversed'],
  [forNamed(' ', 'Wine'), 'prizes.no-title'],
])('refuses %j', (prize, code) => {
  expect(refusalFrom(() => promise(withFee(2), prize)).code).toBe(code);
});

describe('the prize list', () => {
  it('names nobody until the last match, and follows a correction', () => {
    const desk = withFee(4);
    promise(desk, forPlaces([1], share(60)));
    promise(desk, forPlaces([3], amount(501)));
    expect(winners(desk.draw().playTables())).toEqual([
      [undefined, 2400],
      [undefined, 501],
    ]);
    expect(winners(desk.playTables())).toEqual([
      ['A', 2400],
      ['C', 251],
      ['D', 250],
    ]);
    desk.beat('B', 'A');
    expect(winners(desk)[0]).toEqual(['B', 2400]);
  });

  it('splits between joint winners, and keeps the prize of a place that nobody holds', () => {
    const desk = withFee(2);
    promise(desk, forPlaces([1], amount(1000)));
    promise(desk, forPlaces([2, 3], amount(301)));
    desk.draw().do(finishTournament, { jointWinners: [desk.id('A'), desk.id('B')] }, true);
    expect(winners(desk)).toEqual([
      ['A', 651],
      ['B', 650],
      [undefined, 301],
    ]);
    expect(viewOf(desk).cash).toMatchObject({ prizesCents: 1301, leftCents: 699 });
  });

  it.each([
    [false, 'A'],
    [true, 'C'],
  ])(
    'gives a category’s prize, passing over other winners or not (%s), to %s',
    (passesDown, name) => {
      const desk = withFee(4, ROUND_ROBIN);
      for (const each of 'ACD')
        desk.do(describeEntry, { entrantId: desk.id(each), categories: ['Women'] });
      promise(desk, forPlaces([1], 'A ham'));
      promise(desk, forPlaces([1], amount(500), { category: 'women', passesDown }));
      expect(winners(desk.draw().playWhatIsDrawn(), 1)).toEqual([[name, 500]]);
      expect(
        desk.standings.categories[0].rows.map((row) => [row.rank, row.name, words.say(row.reason)]),
      ).toEqual([
        [1, 'A', 'Place 1 overall'],
        [2, 'C', 'Place 3 overall'],
        [3, 'D', 'Place 4 overall'],
      ]);
    },
  );

  it('passes over the overall winners for all of a category’s prizes, or for none', () => {
    const desk = withFee(4);
    promise(desk, forPlaces([1], 'A ham', { category: 'Women', passesDown: true }));
    promise(desk, forPlaces([1], 'Grappa', { category: 'Over 70', passesDown: true }));
    promise(desk, forPlaces([2], 'Wine', { category: 'women' }));
    expect(viewOf(desk).prizes.map(({ terms }) => [terms.words, !!terms.for.passesDown])).toEqual([
      ['A ham', false],
      ['Grappa', true],
      ['Wine', false],
    ]);
  });

  it('names an entrant or a person, and nobody once that entrant is struck off', () => {
    const desk = withFee(3);
    const prizeId = promise(desk, forNamed('Oldest', 'Grappa'));
    desk.do(nameWinner, { prizeId, winner: { personId: desk.entrants.entrants[0].people[1].id } });
    expect(viewOf(desk).named[0].name).toBe('A2');
    desk.do(nameWinner, { prizeId, winner: { entrantId: desk.id('C') } });
    desk.do(removeEntrant, { entrantId: desk.id('C') });
    expect(viewOf(desk).named[0]).toMatchObject({ name: null, winner: null });
    undo(desk.club);
    expect(viewOf(desk).named[0].name).toBe('C');
  });

  it('is part of the tournament’s report', () => {
    const desk = withFee(2);
    promise(desk, { ...forPlaces([1], share(75)), words: '=A ham' });
    const { sections } = tournamentReport(desk.draw().playTables().club, desk.tournamentId, words);
    expect(sections.find(({ title }) => title === 'Prizes').rows).toEqual([
      ['Place 1', 'A', '€15.00 + =A ham'],
    ]);
  });
});

describe('the cash sheet', () => {
  it('takes a fee by the head, also from a team that is only a name', () => {
    const desk = withFee(2, KNOCKOUT, { feeCents: 550, feePerHead: true });
    desk.do(enter, { name: 'Bar Sport', personIds: [] });
    desk.do(markPaid, { entrantId: desk.id('A'), paid: true });
    expect(viewOf(desk).cash).toMatchObject({
      paidCents: 1100,
      owingCents: 2200,
      takingsCents: 3300,
    });
    desk.do(changeSettings, { feePerHead: false });
    expect(viewOf(desk).cash).toMatchObject({ paidCents: 550, owingCents: 1100 });
    expect(desk.entrants.entrants.map(({ paid }) => paid)).toEqual([true, false, false]);
  });

  it('asks nothing of someone who left without playing, and keeps what they had paid', () => {
    const desk = withFee(6, ROUND_ROBIN).draw();
    desk.do(markPaid, { entrantId: desk.id('E'), paid: true });
    for (const name of 'EF')
      desk.do(withdraw, { entrantId: desk.id(name), drawnMatch: 'forfeit' }, true);
    desk.playTables().playTables();
    desk.do(withdraw, { entrantId: desk.id('D'), drawnMatch: 'forfeit' }, true);
    const { entries, takingsCents } = viewOf(desk).cash;
    expect(entries.map(({ name }) => name).join('')).toBe('ABCDE');
    expect(takingsCents).toBe(5000);
    for (const name of 'ABCD') desk.do(markPaid, { entrantId: desk.id(name), paid: true });
    expect(() => desk.playWhatIsDrawn().do(finishTournament, {})).not.toThrow();
  });

  it('of a finished tournament stays in the currency that it had', () => {
    const past = withFee(2).draw().playTables();
    past.do(finishTournament, {}, true);
    const coming = testTournament(2, KNOCKOUT, { club: past.club });
    for (const currency of ['CHF', 'ARS']) coming.do(chooseCurrency, { currency });
    expect([viewOf(past).currency, viewOf(coming).currency]).toEqual(['EUR', 'ARS']);
  });
});

describe('a regulation', () => {
  const standingsRules = {
    ...defaultStandingsRules(ROUND_ROBIN),
    rankBy: 'victory-points',
    tiebreaks: ['difference'],
  };

  it('is refused where its margin table has a gap', () => {
    const margins = BURRACO_MARGINS.toSpliced(2, 1);
    const change = () =>
      withFee(4, ROUND_ROBIN).do(changeSettings, {
        standingsRules: { ...standingsRules, margins },
      });
    expect(refused(change)).toBe('A margin of 301 is in no row of the table. Start row 3 at 301.');
  });

  it('says how it ranks, and nothing of that for a knockout', () => {
    const margins = [{ ...BURRACO_MARGINS[0] }, { ...BURRACO_MARGINS[1], to: null }];
    const desk = withFee(4, ROUND_ROBIN, { standingsRules: { ...standingsRules, margins } });
    expect(rankingSaid(desk)).toEqual([
      'The standings go by these, in this order:',
      'most victory points',
      'the better difference of points scored and conceded',
      'Victory points go to winner and loser by the margin:',
      '0 to 100: 10–10',
      '101 or more: 11–9',
      'A win with no score written down is 11–9.',
      'A bye, or an opponent’s forfeit, brings one’s own average of victory points, and never less than a draw.',
      'Those level on everything share a place.',
    ]);
    expect(rankingSaid(withFee(4))).toEqual([]);
  });

  it('keeps its ranking, fee and prizes under a name, but not who won them', () => {
    const ranking = { ...standingsRules, margins: evenMargins(4) };
    const desk = withFee(2, ROUND_ROBIN, { standingsRules: ranking, feePerHead: true });
    promise(desk, forPlaces([1, 2], amount(3000)), { coveredBy: 'club' });
    const prizeId = promise(desk, forNamed('Oldest pair', '2 hams'));
    desk.do(nameWinner, { prizeId, winner: { entrantId: desk.id('A') } });
    const regulationId = desk.do(saveRegulation, { name: 'The cup' });

    const next = testTournament(4, KNOCKOUT, { club: desk.club });
    next.do(chooseRegulation, { regulationId });
    expect(rankingSaid(next)).toEqual(rankingSaid(desk));
    expect(rankingSaid(next)).toContain('3 to 6: 11–9');
    expect(said(next, moneyClauses)).toEqual(said(desk, moneyClauses));
    expect(viewOf(next).cash).toMatchObject({ takingsCents: 8000, addedCents: 2000 });
    expect(viewOf(next).named).toMatchObject([{ title: 'Oldest pair', winner: null }]);
  });

  it('says its fee and its prizes', () => {
    const desk = withFee(0, KNOCKOUT, { feePerHead: true });
    promise(desk, forNamed('Oldest pair', '2 hams'));
    promise(desk, forPlaces([5, 8], amount(750)));
    promise(desk, forPlaces([1, 4], share(62.5), { shared: true }));
    expect(said(desk, moneyClauses)).toEqual([
      'The fee is €10.00 for each player.',
      'The prizes are:',
      'Places 1 to 4: 62.5% of the takings, shared among them',
      'Places 5 to 8: €7.50 each',
      'Oldest pair: 2 hams',
      'Those who share a place split the money of the places that they take up.',
    ]);
  });
});
