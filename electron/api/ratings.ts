import type { Club } from '#club/club';
import { drawBalancedPartners, seedByRating, type RatedTournament } from '#club/ratings/seeding';
import { memberRatings, ratingsTables } from '#club/ratings/views';
import { transact } from '#club/transaction';
import { refuse } from '#engine/refusal';
import { action, hostQuery, type Command } from './command';
import { nothing, personRef, tournamentRef } from './inputs';

function changeByRatings(
  useCase: (club: Club, input: RatedTournament) => void,
): Command<typeof tournamentRef, void> {
  return action(tournamentRef, async (host, { tournamentId }) => {
    const club = host.club();
    const ratings = await host.ratings();
    if (host.club() !== club) refuse('app.no-club');
    transact(club, () => useCase(club, { tournamentId, ratings }));
  });
}

export const ratingCommands = {
  'ratings.tables': hostQuery(nothing, async (host) => {
    const ratings = await host.ratings();
    return ratingsTables(host.club(), ratings);
  }),
  'ratings.ofMember': hostQuery(personRef, async (host, { personId }) => {
    const ratings = await host.ratings(personId);
    return memberRatings(host.club(), ratings, personId);
  }),
  'ratings.seed': changeByRatings(seedByRating),
  'ratings.drawPartners': changeByRatings(drawBalancedPartners),
};
