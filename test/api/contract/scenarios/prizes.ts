import { singleStage } from '#engine/tournament/vocabulary';
import { amount, forNamed, forPlaces, share } from '#test/support/prizes';
import { enterAll, playOut } from './common';

/** A fee and prizes, in a tournament that is ranked by victory points. */
export default async function prizes(program) {
  const people = await program.addMembers(8);
  await program.send('club.currency');
  await program.send('club.chooseCurrency', { currency: 'EUR' });
  await program.send('ranking.margins', { standingsRules: {}, target: 21 });
  const ref = await enterAll(program, people, {
    name: 'Cup',
    entrants: 4,
    plan: singleStage({ kind: 'round-robin', cycles: 1, groups: 1 }),
    feeCents: 550,
    feePerHead: true,
    standingsRules: {
      rankBy: 'victory-points',
      margins: [
        { from: 0, to: 12, winner: 11, loser: 9 },
        { from: 13, to: null, winner: 15, loser: 5 },
      ],
      points: { win: 2, draw: 1, loss: 0 },
      placePoints: null,
      tiebreaks: ['games', 'difference'],
      unplayedScore: null,
    },
  });

  await program.send('prizes.save', { ...ref, prize: forPlaces([1], share(60)) });
  const others = { ...ref, prize: forPlaces([2, 3], amount(1000)) };
  await program.refused('prizes.save', others);
  await program.send('prizes.save', { ...others, coveredBy: 'club' });
  const unwanted = await program.send('prizes.save', { ...ref, prize: forPlaces([4], 'Wine') });
  await program.send('prizes.delete', { prizeId: unwanted });
  const prizeId = await program.send('prizes.save', { ...ref, prize: forNamed('Oldest', 'A ham') });
  await program.send('prizes.nameWinner', { prizeId, winner: { personId: people[0] } });

  await playOut(program, ref);
  await program.send('tournaments.standings', ref);
  await program.send('prizes.view', ref);
}
