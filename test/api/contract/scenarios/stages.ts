import { enterAll, playOut } from './common';

/** A Mitchell with a round off, carried into a Danish, and a bracket laid out by hand. */
export default async function stages(program) {
  const people = await program.addMembers(12);
  const layout = [1, 3, 2, 4].map((place) => ({ group: 1, place }));
  const plan = [
    { format: { kind: 'mitchell', rounds: 2 }, qualifiers: null },
    { format: { kind: 'danish', rounds: 1 }, qualifiers: 4, carried: true },
    { format: { kind: 'knockout', thirdPlace: true, layout }, qualifiers: null },
  ];
  const ref = await enterAll(program, people, { name: 'Stages', entrants: 6, plan });
  await program.send('tournaments.planOptions', ref);

  const { entrants } = await program.send('tournaments.entrants', ref);
  const entrantId = entrants[0].id;
  await program.send('tournaments.arrangeRound', {
    entrantId,
    stage: 1,
    round: 2,
    kind: 'excused',
  });
  await program.send('tournaments.openRounds', { entrantId });
  await playOut(program, ref);
  await program.send('tournaments.standings', ref);
}
