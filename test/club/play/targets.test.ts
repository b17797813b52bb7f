import { expect, test } from 'vitest';
import { sitDown } from '#club/play/dealing';
import { tableView } from '#club/play/view';
import { createFriendly } from '#club/sheets/friendlies';
import { rulesSchema } from '#engine/games/rules';
import { refusalFrom, run, testClub } from '#test/support/club';
import { atTable, BOT } from './playing';

test('a perdere to more than a record can state is kept on a sheet, and left to real cards', () => {
  const club = testClub();
  const rules = rulesSchema.parse({ game: 'perdere', target: 1000 });
  const sides = Array(4).fill({ players: [{}] });
  const matchId = run(club, createFriendly, { rules, length: { kind: 'one-game' }, sides });
  expect(tableView(club, { matchId }).due).toMatchObject({ obstacle: 'real-cards-only' });
  expect(refusalFrom(() => atTable(club, sitDown, { rules, seats: [{}, BOT, BOT, BOT] }))).toEqual({
    code: 'app.too-big',
    params: { limit: 101 },
    field: 'rules.target',
  });
});
