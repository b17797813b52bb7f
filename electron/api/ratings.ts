import { z } from 'zod';
import type { Club } from '#club/club';
import { drawBalancedPartners, seedByRating, type RatedTournament } from '#club/ratings/seeding';
import { memberRatings, ratingsTables } from '#club/ratings/views';
import { transact } from '#club/transaction';
import { refuse } from '#engine/refusal';
import { action, hostQuery, type Command } from './command';
import { nothing, rowId } from './inputs';

const tournament = z.object({ tournamentId: rowId });

function changeByRatings(
  useCase: (club: Club, input: RatedTournament) => void,
): Command<typeof tournament, void> {
  return action(tournament, async (host, { tournamentId }) => {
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
  'ratings.ofMember': hostQuery(z.object({ personId: rowId }), async (host, { personId }) => {
    const ratings = await host.ratings(personId);
    return memberRatings(host.club(), ratings, personId);
  }),
  'ratings.seed': changeByRatings(seedByRating),
  'ratings.drawPartners': changeByRatings(drawBalancedPartners),
};
