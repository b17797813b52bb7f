import { singleStage } from '#engine/tournament/vocabulary';
import { enterAll, playOut } from './common';

const ALL_PLAY_ALL = singleStage({ kind: 'round-robin', cycles: 1, groups: 1 });

/** Squads, and entrants who come from elsewhere. */
export default async function entrants(program) {
  const people = await program.addMembers(7);
  const entryRules = { squadSize: 3, clubMatesApart: true, categories: ['Women'] };
  const settings = { name: 'Serie A', kind: 'league', entryRules };
  const league = await enterAll(program, people, { ...settings, entrants: 3, plan: ALL_PLAY_ALL });
  const [{ id: entrantId }] = (await program.send('tournaments.entrants', league)).entrants;
  const [ada, bice, ciro] = people;
  const personIds = [ada, bice, people[6]];
  await program.send('entrants.setRoster', { entrantId, name: 'Alpini', personIds });
  await program.send('entrants.describe', { entrantId, homeClub: 'Ponte', categories: ['Women'] });
  await program.send('entrants.homeClubs');

  const taking = { from: [league], who: { kind: 'places', first: 1, last: 2 } };
  const cup = { tournamentId: await program.send('tournaments.create', { name: 'Cup' }) };
  await program.refused('entrants.take', { ...cup, ...taking });
  await playOut(program, league);

  const [{ matchId }] = (await program.send('entrants.notes', league)).lackingLineUps;
  const lineUp = (partner) => ({ matchId, lineUps: [{ entrantId, personIds: [ada, partner] }] });
  await program.refused('entrants.setLineUps', lineUp(ciro));
  await program.send('entrants.setLineUps', lineUp(bice));
  await program.send('entrants.lineUps', { matchId });
  await program.confirm('tournaments.finish', league);

  await program.send('entrants.sources', { search: 'serie' });
  await program.send('entrants.lastTime', { tournamentId: null, kind: 'league' });
  await program.send('entrants.preview', { ...cup, kind: 'evening', ...taking });
  await program.confirm('entrants.take', { ...cup, ...taking });
  await program.send('tournaments.entrants', cup);
  await program.send('entrants.followSources', cup);
  await program.send('entrants.keep', cup);
  const [source] = (await program.send('entrants.notes', cup)).sources;
  await program.send('entrants.dropSource', { sourceId: source.id });

  await program.send('entrants.previewDivisions', { divisions: [league], exchanged: 0 });
  const divisions = [{ ...league, name: 'Serie A 2028' }];
  await program.send('entrants.nextDivisions', { divisions, exchanged: 0, date: '2028-01-07' });
}
