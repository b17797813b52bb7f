import { singleStage } from '#engine/tournament/vocabulary';
import { fakeJpeg } from '#test/support/fake-jpeg';
import { enterAll, playOut } from './common';

export default async function pictures(program) {
  const people = await program.addMembers(8);
  const plan = singleStage({ kind: 'knockout', thirdPlace: false });
  const settings = { name: 'Coppa 2027', date: '2027-01-08' };
  const owner = await enterAll(program, people, { entrants: 4, plan, ...settings });
  await playOut(program, owner);
  await program.confirm('tournaments.finish', owner);

  const picture = (seed) => ({ name: 'a.jpg', bytes: { hex: fakeJpeg(seed, 40).toString('hex') } });
  const { pictureIds } = await program.send('pictures.add', {
    owner,
    pictures: [1, 2, 3].map(picture),
  });
  await program.refused('pictures.add', { owner, pictures: [{ name: 'a.txt', bytes: 'Words' }] });
  await program.send('pictures.change', {
    pictureId: pictureIds[0],
    turns: 1,
    caption: 'La coppa',
  });
  await program.send('pictures.giveToSheet', { pictureId: pictureIds[1], matchId: 1 });
  await program.send('pictures.remove', { pictureId: pictureIds[2] });
  await program.send('pictures.list', { matchId: 1 });

  const winners = [{ personId: people[0] }];
  await program.send('seasons.saveHonour', { honourId: null, year: 1999, title: 'Coppa', winners });
  await program.send('answers.records');
  const [{ key }] = await program.send('answers.trophies');
  await program.send('answers.trophy', { key });
  const seasonId = await program.send('seasons.create', {
    ...{ name: '2027', game: null, firstDate: '2027-01-01', lastDate: '2027-12-31', gathers: true },
    scheme: { scale: [10, 6], attendance: 0, bestNights: null },
  });
  await program.send('answers.saveYearbook', { seasonId }, { dialog: 'book.pdf' });
}
