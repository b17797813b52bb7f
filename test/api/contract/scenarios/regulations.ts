import { singleStage } from '#engine/tournament/vocabulary';
import { loosening } from '../recorder';
import { enterAll } from './common';

/** A regulation is kept, chosen and inherited, and its match of different games is played. */
export default async function regulations(program) {
  const people = await program.addMembers(4);
  const cup = await enterAll(program, people, { name: 'Cup', entrants: 2 });
  await program.send('regulations.choose', { ...cup, usual: 'istrian-cup' });
  const plan = singleStage({ kind: 'knockout', thirdPlace: false });
  await program.send('tournaments.choosePlan', { ...cup, plan });
  const regulationId = await program.send('regulations.save', { ...cup, name: 'Cup' });
  await program.refused('regulations.save', { ...cup, name: 'cup' });
  await program.send('regulations.rename', { regulationId, name: 'Istria' });
  await program.send(
    'regulations.list',
    { kind: 'evening' },
    { promised: ({ kept }) => ({ kept }) },
  );
  await program.send('regulations.text', cup, { promised: loosening('clauses') });

  await program.confirm('tournaments.draw', { ...cup, roundsDrawn: 0 });
  const [{ id: matchId }] = (await program.send('tournaments.round', cup)).atTables;
  const slip = (gamesWon) => ({ matchId, games: [{ gamesWon }] });
  await program.refused('sheets.setSlip', slip(['3', '1']));
  await program.send('sheets.setSlip', slip(['2', '1']));
  await program.refused('regulations.choose', { ...cup, regulationId });

  await program.send('tournaments.setUp', { tournamentId: null, fromLast: true });
  const tournamentId = await program.send('tournaments.create', { name: 'Next', fromLast: true });
  await program.send('regulations.choose', { tournamentId, regulationId });
  await program.send('regulations.delete', { regulationId });
}
