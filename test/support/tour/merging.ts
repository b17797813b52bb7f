import fs from 'node:fs';
import path from 'node:path';
import type { Guide } from '../guide';

/** The register, and a second copy of the club that disagrees with it. It leaves this club open. */
export async function tourMerging(guide: Guide) {
  const { app, page, t } = guide;
  const [ada, bice, ciro, dino] = (await app.send('members.list')).map(({ id }) => id);
  const year = new Date().getFullYear();
  const doomed = await app.send('tournaments.create', { name: 'Coppa d’inverno' });
  const [own, other] = [
    (await app.send('app.state')).club!.path,
    path.join(app.home, 'Bruno.circolo'),
  ];
  const open = async (file: string) => {
    await app.answerDialogsWith(file);
    await app.send('club.open');
  };
  fs.copyFileSync(own, other);

  await open(other);
  await app.send('members.setDetails', { personId: ada!, phone: '0544 555 019' });
  await app.send('members.setDues', { personId: bice!, year, isPaid: true, cents: 2000 });
  await app.send('members.add', { name: 'Loredana Fiore' });
  const tournamentId = await app.send('tournaments.create', { name: 'Sabato al circolo' });
  for (const personIds of [
    [ada!, bice!],
    [ciro!, dino!],
  ]) {
    await app.send('tournaments.enter', { tournamentId, personIds });
  }

  await open(own);
  await app.send('tournaments.delete', { tournamentId: doomed });
  const details = { cardNumber: '0417', phone: '0544 555 010', email: 'socio@example.org' };
  await app.send('members.setDetails', {
    personId: ada!,
    ...details,
    bornOn: '1951-03-09',
    memberSince: '1978',
  });
  await app.send('members.setDues', { personId: ada!, year, isPaid: false });
  await guide.visit('register', `/members/${ada}`, 'dl');
  await guide.dialog('details', 'members.register.edit');
  await guide.dialog('dues', 'members.dues.edit');
  await guide.dialog('dues-paid', 'members.dues.unpaid');
  await guide.go('/members');
  await page.getByRole('checkbox').check({ force: true });
  await guide.show('unpaid-members');

  await guide.visit('bring-in', '/merge');
  await app.answerDialogsWith(other);
  await guide.press('merging.choose');
  await guide.show('bring-in-list', 'main fieldset');
  await page.getByText(t('merging.keepHere')).click();
  await guide.press('merging.action');
  await page.waitForURL(/archive/);
  await app.send('history.undo');
}
