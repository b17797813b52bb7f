import { loosening } from '../recorder';

const nothing = () => undefined;

/** A club's own game, a slip, an erasure, a check and the second copy. */
export default async function upkeep(program) {
  const [personId, other] = await program.addMembers(2);
  const shape = { sides: 2, sideSize: 1, share: null, negative: false, wins: 'higher' };
  const form = { name: 'Scala 40', ...shape, ends: 'target', target: 50 };
  const game = await program.send('games.create', form);
  await program.send('games.change', { ...form, game, target: 40 });
  const spare = await program.send('games.create', { ...form, name: 'Ramino' });
  await program.send('games.retire', { game: spare, retired: true });
  await program.send('games.own');
  await program.confirm('games.delete', { game: spare });
  await program.send('games.choices', undefined, { promised: nothing });

  const rules = await program.send('rules.usual', { kind: game });
  await program.send('rules.onPaper', rules);
  const sides = [personId, other].map((id) => ({ players: [{ personId: id }] }));
  const length = { kind: 'one-game' };
  const matchId = await program.send('friendlies.create', { rules, length, sides });
  const slip = { matchId, games: [{ scores: ['41', '12'] }] };
  await program.send('sheets.checkSlip', slip);
  await program.send('sheets.setSlip', slip);

  const mentions = await program.send('members.mentions', { personId });
  await program.confirm('members.erase', { personId, mentions, fromCopies: false });
  await program.send('club.check');
  await program.send('club.rebuildCaches');
  await program.send('club.reopen');

  await program.send('backups.safety');
  await program.send('backups.dismiss', { warning: 'clock' });
  const promised = loosening('isOnOwnDisk');
  await program.send('backups.choosePlace', undefined, { dialog: '.', promised });
  await program.send('backups.copyNow', undefined, { promised: nothing });
  await program.send('backups.stopCopying');
  await program.send('app.noteFault', { stack: 'Error' });
  await program.send('app.copyReport');
}
