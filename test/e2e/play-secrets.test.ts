import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { formatCard } from '#engine/cards/card';
import { launchApp } from '#test/support/app';
import { cardsInHand, nextChoice, playOn, sitDown } from '#test/support/card-table';

/** Keeps every reply that the main process sends to a window from now on. */
function recordReplies(app) {
  return app.electron.evaluate(({ ipcMain }) => {
    globalThis.replies = [];
    for (const [channel, handle] of ipcMain._invokeHandlers) {
      ipcMain._invokeHandlers.set(channel, async (event, request) => {
        const reply = await handle(event, request);
        globalThis.replies.push({ name: request.name, value: reply.value });
        return reply;
      });
    }
  });
}

/** Every card named anywhere in a reply, as a number or in a record's notation. */
function cardsIn(value, key = '') {
  if (typeof value === 'number') {
    return /card|called|aside|hands?$|stock$/i.test(key) ? [formatCard(value, 'tresette')] : [];
  }
  if (typeof value === 'string') return value.match(/\b(10|[1-9])[dcsb]\b/g) ?? [];
  if (Array.isArray(value)) return value.flatMap((each) => cardsIn(each, key));
  // The offer to call a card names all forty, whoever holds them.
  if (!value || value.move?.kind === 'call') return [];
  return Object.entries(value).flatMap(([name, each]) => cardsIn(each, name));
}

test('two people play Chiamata, and the window is sent no hidden card or partner', async () => {
  const app = await launchApp();
  const { page } = app;
  await app.createClub();
  await app.goTo('/play');
  await recordReplies(app);
  await sitDown(page, 'chiamata', 1, ['Ada', 'Bice']);

  await nextChoice(page);
  await page.getByText(/^(Ada|Bice), take the laptop/).waitFor();
  expect(await cardsInHand(page)).toEqual([]);
  await playOn(page);

  const replies = await app.electron.evaluate(() => globalThis.replies);
  const tables = replies.map(({ value }) => value).filter((value) => value?.scene);
  // The rule book's cards are fixed examples: it is made without the club.
  const others = replies.filter(
    ({ name, value }) => !['app.state', 'learn.ruleBook'].includes(name) && !value?.scene,
  );
  // The cards drawn for the first dealer are shown to all, and go back into the pack.
  expect(others.flatMap(({ value }) => cardsIn({ ...value, draw: null }))).toEqual([]);

  const file = path.join(app.home, 'match.json');
  await app.answerDialogsWith(file);
  await app.send('records.export', { matchId: tables[0].matchId, game: 1 });
  const { deals } = JSON.parse(fs.readFileSync(file, 'utf8'));

  let secretsKept = 0;
  for (const table of tables) {
    const { looking, scene, sitters } = table;
    const { hands, moves } = deals[table.deal - 1];
    const cardsAfter = (verb) =>
      moves.filter((move) => move.includes(verb)).map((move) => move.split(' ')[2]);
    const played = cardsAfter('play').slice(0, scene.tricksPlayed * 5 + scene.trick.length);
    const called = (scene.contract?.called ?? null) === null ? [] : cardsAfter('call');
    const seen = [...(hands[looking] ?? []), ...played];
    expect([...seen, ...called]).toEqual(expect.arrayContaining(cardsIn(table)));

    expect([null, 0, 1]).toContain(looking);
    if (sitters[scene.toAct]?.name) expect([null, scene.toAct]).toContain(looking);

    const isSecret = !seen.includes(called[0]);
    const roles = scene.seats.flatMap((seat) => seat.roles);
    expect(roles.includes('partner') || roles.includes('alone')).toBe(!isSecret);
    if (isSecret) expect(JSON.stringify(scene)).not.toContain('partner');
    if (isSecret && called.length > 0) secretsKept++;
  }
  expect(secretsKept).toBeGreaterThan(0);
  expect(new Set(tables.map(({ looking }) => looking))).toEqual(new Set([null, 0, 1]));
});
