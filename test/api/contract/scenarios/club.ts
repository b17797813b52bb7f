import { loosening } from '../recorder';
import { HERE } from '../stage';

/** The roster, undo, files, backups, and what any command may be refused for. */
export default async function club(program) {
  await roster(program);
  await files(program);
  await program.refused('members.list');
  await program.refused('no.suchCommand');
  await program.refused('members.add', { name: 'Ada' }, { readOnly: true });
  await program.refused('members.add', { name: 7 });
  await program.refused('members.profile', {});
  await program.refused('archive.matches', { limit: 0 });
  await program.send('club.openPractice');
  await program.send('app.state');
}

async function roster(program) {
  const [ada, bice, ciro, dino, elsa] = await program.addMembers(5);
  await program.send('members.add', { name: 'Zeno', status: 'guest' });
  await program.refused('members.add', { name: ' ' });
  await program.send('members.rename', { personId: ada, name: 'Ada Neri', nickname: 'Asso' });
  await program.send('members.setStatus', { personId: bice, status: 'retired' });
  await program.refused('members.makeAnonymous', { personId: ciro });
  await program.confirm('members.makeAnonymous', { personId: ciro });
  await program.confirm('members.merge', { personId: ada, duplicateId: dino });
  await program.confirm('members.delete', { personId: elsa });
  await program.send('history.undo');
  await program.send('app.state');
  await program.send('history.redo');
  await program.send('history.log', { limit: 20 });
  await program.send('members.list');
  await program.send('members.howMany');
  await program.circolo('members', `${HERE}/test.circolo`, '--json');
  await program.circolo('check', `${HERE}/test.circolo`);
}

async function files(program) {
  await program.send('app.choose', { theme: 'dark', textSize: 150, cardSpeed: 'instant' });
  await program.send('club.changeDetails', { name: 'Bar Sport', scoring: 'classic' });
  await program.send('club.reveal');
  await program.send('club.saveCopy');
  await program.send('club.saveCopy', undefined, { dialog: 'copy.circolo' });
  await program.send('club.saveElsewhere', undefined, { dialog: 'moved.circolo' });
  await program.send('paper.print');
  await program.send('paper.savePdf', { title: 'Slips' }, { dialog: 'slips.pdf' });

  const list = { kind: 'members', name: 'more.csv', bytes: 'Name\nUgo Verdi\n' };
  const sourceId = await program.send('exchange.readBytes', list);
  await program.send('exchange.import', { sourceId, choices: {} });
  const promised = loosening('bytes', 'size');
  const [{ id }] = await program.send('backups.list', undefined, { promised });
  await program.confirm('backups.restore', { id });
  await program.send('members.howMany');
  await program.refused('backups.restore', { id: 'none' });

  await program.send('club.create', { name: 'Dopolavoro', scoring: 'thirty-four' });
  await program.step({ write: 'junk.circolo', text: 'This is no club.' });
  await program.send('club.open', undefined, { dialog: 'junk.circolo' });
  await program.send('app.state');
  await program.send('club.dismissProblem');
  await program.send('club.openRecent', { index: 1 });
  await program.send('club.forgetRecent', { index: 2 });
  await program.send('club.close');
  await program.send('app.state');
}
