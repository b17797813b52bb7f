export default async function houseRules(program) {
  const rules = { game: 'tresette', scoring: 'classic', cappotto: 'bonus', bothOut: 'last-trick' };
  await program.send('rules.setHouse', { games: [rules] });
  await program.send('rules.usual', { kind: 'partnership' });
  await program.send('learn.lesson', { name: 'perdere' });
}
