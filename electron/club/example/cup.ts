// The example's yearly cup, which has a fee, prizes and a regulation that the club keeps.
import type { Club } from '#club/club';
import { saveRegulation } from '#club/regulations/kept';
import { markPaid } from '#club/tournaments/payments';
import { nameWinner, savePrize } from '#club/tournaments/prizes';
import { changeSettings } from '#club/tournaments/settings';
import { readTournament } from '#club/tournaments/stored';
import { required } from '#engine/refusal';
import type { Prize } from '#engine/tournament/prize-terms';

const FEE_CENTS = 500;

const forPlace = (place: number, words: string, percent: number): Prize => ({
  for: { kind: 'places', from: place, to: place, category: null, shared: false },
  words,
  money: { kind: 'share', basisPoints: percent * 100 },
});
const FOR_PLACES = [
  forPlace(1, '2 prosciutti', 40),
  forPlace(2, '2 salami', 25),
  forPlace(3, '', 15),
];
const FOR_ELEGANCE: Prize = {
  for: { kind: 'named', title: 'La coppia più elegante' },
  words: '2 bottiglie di Lambrusco',
  money: null,
};

/** Once everybody is entered. Each year's regulation replaces the last. */
export function offerPrizes(club: Club, tournamentId: number, name: string): void {
  changeSettings(club, { tournamentId, feeCents: FEE_CENTS, feePerHead: true });
  const entrantIds = [...readTournament(club, tournamentId).entrants.keys()];
  for (const entrantId of entrantIds) markPaid(club, { entrantId, paid: true });
  for (const prize of FOR_PLACES) savePrize(club, { tournamentId, prize });
  const prizeId = savePrize(club, { tournamentId, prize: FOR_ELEGANCE });
  nameWinner(club, { prizeId, winner: { entrantId: required(entrantIds.at(-1)) } });
  saveRegulation(club, { tournamentId, name });
}
