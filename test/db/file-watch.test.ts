import fs from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { FileWatch } from '#db/file-watch';
import { seededRandom } from '#engine/random';
import { testClub } from '#test/support/club';

function watched() {
  const club = testClub();
  const sqlite = club.db.$client;

  sqlite.exec('CREATE TABLE ballast (id INTEGER PRIMARY KEY, data BLOB)');
  const watch = new FileWatch(sqlite, club.path);
  onTestFinished(() => watch.close());
  return { sqlite, watch, file: club.path };
}

it('holds the file’s very bytes after writes that grow it, free pages, use them again or fail', () => {
  const { sqlite, watch, file } = watched();
  const random = seededRandom(13);
  const put = sqlite.prepare('REPLACE INTO ballast VALUES (?, ?)');
  const remove = sqlite.prepare('DELETE FROM ballast WHERE id = ?');

  for (let step = 0; step < 80; step++) {
    sqlite.pragma(`cache_size = ${random.below(5) === 0 ? 1 : 2000}`);
    const fails = random.below(8) === 0;
    const write = () =>
      watch.write(() => {
        for (let left = random.below(6); left > 0; left--) {
          const size = [50, 3000, 60_000][random.below(3)]!;
          if (random.below(3) === 0) remove.run(random.below(12));
          else put.run(random.below(12), Buffer.alloc(size, step + 1));
        }
        if (fails) throw new Error('Refused');
      });
    if (fails) expect(write).toThrow('Refused');
    else write();
    expect(watch.image!.equals(fs.readFileSync(file)), `step ${step}`).toBe(true);
  }
});

it('reads only a few pages for a small write', () => {
  const { sqlite, watch, file } = watched();
  watch.write(() => sqlite.exec('INSERT INTO ballast VALUES (1, zeroblob(2e6))'));
  const reading = vi.spyOn(fs, 'readSync');
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 5000);
  onTestFinished(() => [reading, clock].forEach((spy) => spy.mockRestore()));

  expect(watch.look('before-write')).toBe('same');
  watch.write(() => sqlite.exec('INSERT INTO ballast VALUES (2, 2)'));
  const bytesRead = reading.mock.results.reduce((sum, { value }) => sum + value, 0);
  expect(bytesRead).toBeLessThan(50_000);
  expect(watch.image!.equals(fs.readFileSync(file))).toBe(true);
});
