import { singleStage } from '#engine/tournament/vocabulary';
import { HERE } from '../stage';
import { enterAll, playOut, tresette, TRUCO } from './common';

const KNOCKOUT = { kind: 'knockout', thirdPlace: true };
const ALONE = { size: 1, rules: tresette('two-player') };

const EVENTS = [
  { name: 'Swiss', entrants: 5, plan: singleStage({ kind: 'swiss', rounds: 3 }) },
  {
    name: 'Danish',
    entrants: 4,
    plan: singleStage({ kind: 'danish', rounds: 2 }),
    rules: tresette('mediatore', { scoring: 'classic' }),
  },
  { name: 'Knockout', entrants: 5, plan: singleStage(KNOCKOUT), size: 1, rules: TRUCO, goal: 30 },
  {
    name: 'Double',
    entrants: 3,
    plan: singleStage({ kind: 'double-elimination', secondFinal: true }),
    ...ALONE,
  },
  {
    name: 'Groups',
    entrants: 6,
    ...ALONE,
    plan: [
      { format: { kind: 'round-robin', cycles: 1, groups: 2 }, qualifiers: 4 },
      ...singleStage(KNOCKOUT),
    ],
  },
  { name: 'Mixed', entrants: 5, plan: singleStage({ kind: 'drawn-partners', rounds: 2 }), size: 1 },
  {
    name: 'Threes',
    entrants: 6,
    plan: singleStage({ kind: 'tables', rounds: 2 }),
    size: 1,
    rules: tresette('terziglio'),
  },
];

/** A tournament of each format, and what seasons, ratings and the archive make of them. */
export default async function formats(program) {
  const people = await program.addMembers(10);
  const settings = {
    name: 'Winter',
    game: null,
    firstDate: '2027-01-01',
    lastDate: '2027-03-31',
    gathers: true,
    scheme: { scale: [10, 7.5, 5], attendance: 1, bestNights: 4 },
  };
  await program.send('seasons.proposal');
  const season = { seasonId: await program.send('seasons.create', settings) };
  await program.send('seasons.create', { ...settings, name: 'Truco', game: 'truco' });

  for (const [index, { goal, ...event }] of EVENTS.entries()) {
    const date = `2027-01-0${index + 1}`;
    const ref = await enterAll(program, people, { ...event, date });
    if (event.name === 'Knockout') await program.send('tournaments.hat', ref);
    await playOut(program, ref, goal);
    await program.confirm('tournaments.finish', ref);
    await program.send('tournaments.standings', ref);
    await program.sample('tournaments.bracket', ref, (bracket) => bracket && index);
    if (['Swiss', 'Groups'].includes(event.name)) {
      await program.send('tournaments.crossTable', ref);
      await program.send('tournaments.meetings', ref);
    }
    if (event.name === 'Mixed') await program.send('tournaments.results', ref);
    await program.circolo(
      'standings',
      `${HERE}/test.circolo`,
      '--tournament',
      event.name,
      '--json',
    );
  }
  await seasons(program, season, settings, people);
  await lookBack(program, season, people);
}

async function seasons(program, season, settings, [ada]) {
  await program.send('seasons.setWeight', { ...season, tournamentId: 1, weight: 150 });
  await program.send('seasons.change', { ...season, ...settings, name: 'Inverno' });
  await program.refused('seasons.change', { ...season, ...settings, lastDate: '2026-01-01' });
  await program.send('seasons.nights', season);
  await program.send('seasons.ofTournament', { tournamentId: 3 });
  await program.send('seasons.table', season);
  await program.send('seasons.table', { seasonId: 2, limit: 2 });
  await program.send('seasons.leaders');
  await program.circolo('standings', `${HERE}/test.circolo`, '--season', 'Inverno', '--json');
  await program.confirm('seasons.close', season);
  await program.send('seasons.list');
  const winners = [{ personId: ada }, { personId: null, name: 'Nonno Ugo' }];
  await program.send('seasons.saveHonour', { honourId: null, year: 1987, title: 'Coppa', winners });
  const honours = await program.send('seasons.honours');
  await program.confirm('seasons.deleteHonour', { honourId: honours.at(-1).id });
  await program.confirm('seasons.reopen', season);
  await program.confirm('seasons.delete', { seasonId: 2 });
}

async function lookBack(program, season, [personId, partnerId, rivalId]) {
  await program.send('ratings.tables');
  await program.send('ratings.ofMember', { personId });
  await program.send('members.profile', { personId });
  await program.send('members.list');
  await program.refused('members.delete', { personId });
  await program.send('archive.tournaments', { limit: 10 });
  await program.send('archive.tournaments', { game: 'truco', ...season, limit: 10 });
  await program.send('archive.tournaments', { text: 'dan', to: '2027-01-05', limit: 10 });
  await program.send('archive.matches', { personId, partnerId, rivalId, limit: 5 });
  await program.send('archive.matches', {
    game: 'tresette',
    from: '2027-01-07',
    offset: 1,
    limit: 2,
  });
}
