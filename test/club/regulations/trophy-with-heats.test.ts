// A Briscola trophy with heats on several nights and in several bars, then a final. Club mates do
// not meet in round 1.
import { expect, it } from 'vitest';
import { usualRules } from '#club/games/rules';
import { takeEntrants } from '#club/qualifying/taking';
import { describeEntry } from '#club/tournaments/entry-details';
import { finishTournament } from '#club/tournaments/finish';
import { choosePlan } from '#club/tournaments/plan';
import { NO_ENTRY_RULES } from '#engine/tournament/entry-vocabulary';
import { reopened, testClub } from '#test/support/club';
import { emptyDesk, originsIn, placesIn } from '#test/support/entrants';
import { pairing } from '#test/support/tournament';
import { playNight } from '../seasons/season-club';

/** Each in its final order. CD qualified at the Sport, and came again to the Ponte. */
const HEATS = {
  Sport: 'AB CD EF GH',
  Centrale: 'IJ KL MN',
  Ponte: 'CD OP QR EF',
  Stazione: 'ST UV WX',
};
const HOME_CLUBS = { AB: 'Bocciofila', UV: 'bocciofila', CD: 'Alpini', OP: 'Dopolavoro' };

it('seeds the first two of each heat into a final, and keeps club mates apart', () => {
  const club = testClub();
  const rules = usualRules(club, { kind: 'briscola' });
  const heats = Object.entries(HEATS).map(([name, pairs], night) => {
    const heat = playNight(club, pairs, { name, rules, date: `2027-01-0${night + 1}` });
    for (const pair of pairs.split(' ')) {
      heat.do(describeEntry, { entrantId: heat.id(pair), homeClub: HOME_CLUBS[pair] ?? null });
    }
    return heat.ref;
  });

  const final = emptyDesk(club, { rules, entryRules: { ...NO_ENTRY_RULES, clubMatesApart: true } });
  final.do(takeEntrants, { from: heats, who: { kind: 'places', first: 1, last: 2 } });
  // The Ponte's two places pass to its second and third.
  expect(originsIn(final)).toEqual([
    'AB: Place 1 in Sport',
    'IJ: Place 1 in Centrale',
    'OP: Place 2 in Ponte',
    'ST: Place 1 in Stazione',
    'CD: Place 2 in Sport',
    'KL: Place 2 in Centrale',
    'QR: Place 3 in Ponte',
    'UV: Place 2 in Stazione',
  ]);

  // Seeds 1 and 8 are both of the Bocciofila, so 8 changes places with 7.
  const format = { kind: 'knockout', thirdPlace: true } as const;
  final.do(choosePlan, { plan: [{ format, qualifiers: null }] });
  expect(final.draw().round.atTables.map(pairing)).toEqual(['AB–QR', 'ST–CD', 'IJ–UV', 'OP–KL']);

  const quarterFinals = ['AB QR', 'CD ST', 'UV IJ', 'OP KL'];
  for (const result of [...quarterFinals, 'AB CD', 'UV OP', 'OP CD', 'UV AB']) {
    const [winner, loser] = result.split(' ');
    const match = final.match(winner, loser);
    final.win(
      match,
      match.sides.findIndex(({ name }) => name === winner),
    );
  }
  final.do(finishTournament, {});
  final.club = reopened(club);
  expect(placesIn(final)).toBe('1UV 2AB 3OP 4CD 5IJ 5KL 5QR 5ST');
});
