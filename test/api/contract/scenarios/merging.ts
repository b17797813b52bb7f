import { loosening } from '../recorder';
import { HERE } from '../stage';

/** A list's version stands for the two files, whose layout is promised to nobody. */
const promised = loosening('version');

export default async function merging(program) {
  const [personId] = await program.addMembers(2);
  await register(program, personId);
  await program.refused('merging.preview');

  await program.send('club.saveCopy', undefined, { dialog: 'other.circolo' });
  await program.step({ write: 'members.csv', text: 'name\nLia Gallo\n' });
  const other = `${HERE}/other.circolo`;
  await program.circolo('import', other, `${HERE}/members.csv`, '--as', 'members');
  await program.circolo('merge', `${HERE}/test.circolo`, other, '--dry-run');
  await program.send('merging.pickFile');
  await program.send('merging.pickFile', undefined, { dialog: 'other.circolo', promised });
  await program.send('merging.preview', undefined, { promised });
  await program.refused('merging.merge', { version: 'of another list' });
  await program.send('merging.merge', {}, { promised });
  await program.circolo('merge', other, `${HERE}/test.circolo`, '--prefer', 'here');
  await program.send('members.list');
}

async function register(program, personId) {
  await program.send('members.setDetails', { personId, phone: '555 01', bornOn: '1951' });
  await program.refused('members.setDetails', { personId, memberSince: 'long ago' });
  await program.send('members.setDues', { personId, year: 2027, isPaid: true, cents: 2000 });
  await program.send('members.rename', { personId, name: 'Ada Neri', nickname: null });
  await program.send('members.details', { personId });
  await program.send('members.forgetSpelling', { personId, name: 'Ada' });
  await program.send('members.register');
  await program.send('members.unpaid', { year: 2027 });
}
