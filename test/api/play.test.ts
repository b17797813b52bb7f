import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { dispatch } from '#api/dispatch';
import { sitDown } from '#club/play/dealing';
import { trucoRules } from '#engine/games/truco/rules';
import { translatorFor } from '#language/translator';
import { BOT, atTable, playUntil } from '#test/club/play/playing';
import { CASES } from '#test/engine/game/cases';
import { contentsOf } from '#test/support/club';
import { testSession } from '#test/support/session';

function testHost(parts) {
  const { session, folder, file } = testSession();
  const host = {
    session,
    club: () => session.current,
    translator: () => translatorFor('en'),
    ...parts,
  };
  const send = (name, input, access = 'write') => dispatch(host, access, { name, input });
  return { session, folder, file, send };
}

function botToAct(club) {
  const matchId = atTable(club, sitDown, { rules: trucoRules(), seats: [BOT, BOT] });
  return { matchId, step: playUntil(club, matchId, ({ scene }) => scene !== null).step };
}

test('a bot’s late move never arrives in another club, though the ids are the same', async () => {
  const thought = Promise.withResolvers();
  const { session, folder, file, send } = testHost({ bots: { chooseMove: () => thought.promise } });
  const position = botToAct(session.current);
  const copy = path.join(folder, 'copy.circolo');
  fs.copyFileSync(file, copy);

  const reply = send('play.botMove', position);
  session.open(copy);
  const before = contentsOf(session.current);
  thought.resolve({ kind: 'mazo' });

  expect(await reply).toMatchObject({ ok: false, refusal: { code: 'play.stale' } });
  expect(contentsOf(session.current)).toEqual(before);
  expect(await send('play.botMove', position)).toMatchObject({ ok: true });
});

test('a window that only reads is never shown the table', async () => {
  const { session, send } = testHost();
  const { matchId } = botToAct(session.current);
  expect(await send('play.open', { matchId }, 'read')).toMatchObject({ ok: false });
});

test('opening a broken record names the deal, the move and the cause', async () => {
  const { folder, send } = testHost({ pickFile: async () => path.join(folder, 'match.json') });
  const { record } = CASES.find(({ name }) => name === 'refused: declares after the first card');
  fs.writeFileSync(path.join(folder, 'match.json'), JSON.stringify(record));

  const { refusal } = await send('records.open');
  expect(translatorFor('en').explain(refusal)).toBe(
    'This record is broken at deal 3, move 2. Declarations are made before the first card.',
  );
});
