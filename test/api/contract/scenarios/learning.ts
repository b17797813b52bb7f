export default async function learning(program) {
  await program.send('learn.ruleBook');
  for (const name of ['mediatore', 'truco']) await program.send('learn.lesson', { name });
}
