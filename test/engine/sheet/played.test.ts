import { expect, it } from 'vitest';
import { ONLOOKER } from '#engine/game/seats';
import { playOf } from '#engine/games/played';
import { scoreGame } from '#engine/sheet/game';
import { parseRecord } from '#engine/table/record';
import { replayRecord } from '#engine/table/replay';
import { CASES } from '../game/cases';
import { firstGame, game } from './notation';

it('gives the referee’s totals and winner for every recorded game written onto a sheet', () => {
  const fromTheStart = CASES.filter(({ record, expected }) => !expected.error && !record.start);
  expect(fromTheStart.length).toBeGreaterThan(30);

  for (const { name, record: written, expected } of fromTheStart) {
    const record = parseRecord(JSON.stringify(written));
    const views = replayRecord(record).deals.map(({ state }) =>
      playOf(record.rules).view(state, ONLOOKER),
    );
    const entries = views.flatMap((view) => playOf(record.rules).sheetEntry(view) ?? []);
    const { totals, winner } = scoreGame(game(entries), firstGame(record.rules));
    expect({ totals, winner }, name).toEqual({ totals: expected.total, winner: expected.winner });
  }
});
