import { afterEach, expect, test, vi } from 'vitest';
import { effectScope } from 'vue';

afterEach(() => {
  vi.doUnmock('@/app/bridge');
  vi.doUnmock('@/app/notices');
});

test('whoever waits for a change sees it, though a later change overtook the reply', async () => {
  const answers = [];
  vi.doMock('@/app/notices', () => ({ notifyRefusal: vi.fn() }));
  vi.doMock('@/app/bridge', () => ({
    onAppEvent: vi.fn(),
    invoke: () => new Promise((resolve) => answers.push((value) => resolve({ ok: true, value }))),
  }));
  const { catchUpWith, liveQuery } = await import('@/app/live-query');
  const { data, loaded } = effectScope().run(() => liveQuery('members.list'));
  answers[0]([]);
  await loaded;

  const seen = catchUpWith(1).then(() => data.value);
  void catchUpWith(2);
  answers[1](['Ada']);
  await new Promise(setImmediate);
  answers[2](['Ada', 'Bice']);
  expect(await seen).toEqual(['Ada', 'Bice']);
});
