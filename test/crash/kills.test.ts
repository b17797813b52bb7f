// KILLS=1000 npm run test:unit -- test/crash
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import readline from 'node:readline';
import { isDeepStrictEqual } from 'node:util';
import { expect, it } from 'vitest';
import { checkFile } from '#club/check';
import { closeClub, createClubFile, openClub } from '#club/club-file';
import { seededRandom } from '#engine/random';
import { contentsOf } from '#test/support/contents';
import { tempFolder } from '#test/support/folders';
import { withBundle } from '../../build/bundle-script.js';
import { openStream } from './stream';

const KILLS = Number(process.env.KILLS ?? 20);
const KILLS_PER_CLUB = 50;
const MOST_COMMANDS_A_RUN = 12;

/** Gives the number of the last command that the writer acknowledged. */
async function runAndKill(writer, file, first, random) {
  const child = spawn(process.execPath, [writer, file, `${first}`], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  const lastWaitedFor = first + 1 + random.below(MOST_COMMANDS_A_RUN);
  let acknowledged = -1;
  let previous = 0;

  // The wait follows the pace of the commands, so that on any disk it ends anywhere within one.
  for await (const line of readline.createInterface(child.stdout)) {
    acknowledged = Number(line);
    const pace = performance.now() - previous;
    previous += pace;
    if (acknowledged !== lastWaitedFor) continue;
    setTimeout(() => child.kill('SIGKILL'), 2 * pace * random.fraction());
  }
  expect((await closed)[1]).toBe('SIGKILL');
  return acknowledged;
}

/** Read from a copy, so that the next writer finds the file just as the kill left it. */
function survivorsIn(file, scratch) {
  for (const end of ['', '-journal']) {
    fs.rmSync(scratch + end, { force: true });
    if (fs.existsSync(file + end)) fs.copyFileSync(file + end, scratch + end);
  }
  const club = openClub(scratch);
  const contents = contentsOf(club);
  closeClub(club);
  return contents;
}

async function killRepeatedly(writer, kills, random, tally) {
  // On a real disk, where a commit takes long enough to be hit.
  const file = path.join(tempFolder(os.tmpdir()), 'killed.circolo');
  const [twinFile, scratch] = ['twin', 'scratch'].map((name) => path.join(tempFolder(), name));
  createClubFile(file, { name: 'Crash', scoring: 'thirty-four', kind: 'club' });
  fs.copyFileSync(file, twinFile!);
  const twin = openStream(twinFile!);
  let next = tally.commands;

  for (let kill = 0; kill < kills; kill++) {
    const acknowledged = await runAndKill(writer, file, next, random);
    if (fs.existsSync(`${file}-journal`)) tally.insideCommit++;
    checkFile(file);

    // The command that was cut off is either wholly there or wholly absent.
    const survivors = survivorsIn(file, scratch);
    twin.club.history.clear();
    while (next <= acknowledged) twin.runCommand(next++);
    if (!isDeepStrictEqual(survivors, contentsOf(twin.club))) twin.runCommand(next++);
    expect(survivors).toEqual(contentsOf(twin.club));
  }
  tally.commands = next;
  closeClub(twin.club);
}

it(`loses no acknowledged command in ${KILLS} kills`, { timeout: KILLS * 15_000 }, async () => {
  const random = seededRandom(7);
  const tally = { commands: 0, insideCommit: 0 };
  await withBundle('test/crash/writer.ts', async (writer) => {
    for (let left = KILLS; left > 0; left -= KILLS_PER_CLUB) {
      await killRepeatedly(writer, Math.min(left, KILLS_PER_CLUB), random, tally);
    }
  });
  expect(tally.commands).toBeGreaterThan(2 * KILLS);
  console.log(`${KILLS} kills, ${tally.insideCommit} inside a write, ${tally.commands} commands`);
});
