// Weekly nights make a table of pairs. The best 32 play a final, whose four semi-finalists share the
// purse, with prizes for the best women's pair and the oldest. The working is in the support file.
import { expect, it } from 'vitest';
import { chooseCurrency } from '#club/currency';
import { takeEntrants } from '#club/qualifying/taking';
import { closeSeason } from '#club/seasons/closing';
import { seasonView } from '#club/seasons/view';
import { finishTournament } from '#club/tournaments/finish';
import { markPaid } from '#club/tournaments/payments';
import { nameWinner, savePrize } from '#club/tournaments/prizes';
import { prizesView } from '#club/tournaments/views/prizes';
import { formatsOf } from '#language/vocabulary';
import { refusalFrom, reopened, run, testClub } from '#test/support/club';
import { amount, forNamed, forPlaces, share } from '#test/support/prizes';
import {
  FINAL_PLACES,
  FINALISTS,
  nameOfPair,
  PAID_OUT,
  pairNamed,
  playSummer,
  scoresInFinal,
  SEASON_TABLE,
} from '#test/support/summer-of-pairs';
import { testTournament } from '#test/support/tournament';

it('takes a season’s best 32 pairs to a final, and pays its prizes to the cent', () => {
  const club = testClub();
  const seasonId = playSummer(club);
  const { rows } = seasonView(club, { seasonId }, formatsOf('en'));
  expect(rows.map(({ name, points }) => ({ pair: pairNamed(name), points }))).toEqual(SEASON_TABLE);

  const desk = testTournament(
    0,
    { kind: 'knockout', thirdPlace: false },
    { club, seeded: false, feeCents: 550, feePerHead: true },
  );
  const best = { from: [{ seasonId }], who: { kind: 'places', first: 1, last: 32 } } as const;
  expect(refusalFrom(() => desk.do(takeEntrants, best)).code).toBe('entrants.season-open');
  run(club, closeSeason, { seasonId });
  desk.do(takeEntrants, best);
  const { entrants } = desk.entrants;
  expect(entrants.map(({ name }) => pairNamed(name))).toEqual(FINALISTS);
  for (const { id } of entrants) desk.do(markPaid, { entrantId: id, paid: true });

  desk.do(chooseCurrency, { currency: 'EUR' });
  desk.do(savePrize, { prize: forPlaces([1, 4], share(90), { shared: true }) });
  const forWomen = (cents) => ({ prize: forPlaces([1], amount(cents), { category: 'Women' }) });
  expect(refusalFrom(() => desk.do(savePrize, forWomen(5000)))).toMatchObject({
    code: 'prizes.above-takings',
    params: { mostCents: 3520 },
  });
  desk.do(savePrize, forWomen(2500));
  const prizeId = desk.do(savePrize, { prize: forNamed('Oldest pair', '2 hams') });

  for (desk.draw(); desk.round.atTables.length > 0;) {
    for (const match of desk.round.atTables) {
      desk.score(match, scoresInFinal(match.sides.map(({ name }) => name)));
    }
  }
  desk.do(finishTournament, {});
  desk.do(nameWinner, { prizeId, winner: { entrantId: desk.id(nameOfPair(31)) } });
  desk.club = reopened(club);

  expect(
    Object.fromEntries(desk.standings.rows.map(({ name, rank }) => [pairNamed(name), rank])),
  ).toEqual(FINAL_PLACES);

  const { lists, named, cash } = prizesView(desk.club, desk.ref);
  const [overall, women] = lists.map(({ awards }) =>
    awards.map(({ entrant, cents }) => [pairNamed(entrant.name), cents]),
  );
  expect(overall).toEqual([3, 4, 5, 6].map((pair) => [pair, PAID_OUT.semiFinalist]));
  expect(women).toEqual([7, 8, 9].map((pair, at) => [pair, PAID_OUT.women[at]]));
  expect(named).toMatchObject([{ name: nameOfPair(31), goods: [{ words: '2 hams' }] }]);
  expect(cash).toMatchObject({
    paidCents: PAID_OUT.takings,
    owingCents: 0,
    leftCents: PAID_OUT.left,
  });
});
