// KILLS=200 npm run test:unit -- test/crash
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { crc32 } from 'node:zlib';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import readline from 'node:readline';
import { isDeepStrictEqual } from 'node:util';
import { expect, it } from 'vitest';
import { backupsOnOffer, restore } from '#club/backups/restoring';
import { fillIn } from '#club/backups/shared-pictures';
import { checkFile, inspectClub } from '#club/check';
import { closeClub, createClubFile, openClub } from '#club/club-file';
import { createTournament } from '#club/tournaments/creating';
import { CHECKED_AT_OPENING_BYTES } from '#db/connection';
import { chunks, range } from '#engine/lists';
import { seededRandom } from '#engine/random';
import { run } from '#test/support/club';
import { contentsOf as rowsOf } from '#test/support/contents';
import { backedUpNames } from '#test/support/files';
import { tempFolder } from '#test/support/folders';
import { addFakes } from '#test/support/pictures';
import { withBundle } from '../../build/bundle-script.js';
import { launch, mishapAt, placesIn } from './mishaps';
import { newStream } from './stream';

const KILLS = Number(process.env.KILLS ?? 20);
const KILLS_PER_CLUB = Math.min(25, Math.ceil(KILLS / 2));
const MOST_STEPS_A_RUN = 8;

/** How long each kind of step last took, so that on any disk a kill falls anywhere within one. */
const paces = new Map();

/** Each picture with the sum of its bytes. Those of a removed one leave the file at any opening. */
function contentsOf(club) {
  const { picture_files: files, pictures, ...rest } = rowsOf(club);
  const sums = new Map(files.map(({ digest, bytes }) => [digest, bytes && crc32(bytes)]));
  return { ...rest, pictures: pictures.map((row) => ({ ...row, sum: sums.get(row.digest) })) };
}

/** Gives the number of the last step that the writer acknowledged. */
async function runAndKill(writer, folder, first, random) {
  const child = spawn(process.execPath, [writer, folder, `${first}`], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  const lastWaitedFor = first + 1 + random.below(MOST_STEPS_A_RUN);
  let acknowledged = -1;
  let previous = 0;

  for await (const line of readline.createInterface(child.stdout)) {
    acknowledged = Number(line);
    const pace = performance.now() - previous;
    previous += pace;
    if (acknowledged > first) paces.set(mishapAt(acknowledged), pace);
    if (acknowledged !== lastWaitedFor) continue;
    const next = paces.get(mishapAt(acknowledged + 1)) ?? pace;
    setTimeout(() => child.kill('SIGKILL'), next * random.fraction());
  }
  expect((await closed)[1]).toBe('SIGKILL');
  return acknowledged;
}

/** Read from a copy, so that the next writer finds the file just as the kill left it. */
function survivorsIn(file, scratch, backupsFolder?) {
  for (const end of ['', '-journal']) {
    fs.rmSync(scratch + end, { force: true });
    if (fs.existsSync(file + end)) fs.copyFileSync(file + end, scratch + end);
  }
  const club = openClub(scratch);
  if (backupsFolder) fillIn(club.db.$client, backupsFolder);
  const contents = contentsOf(club);
  closeClub(club);
  return contents;
}

/** A large club opens unchecked, so its user has it checked. */
const isSound = ({ file }) => file && !file.isDamaged();

/** After a kill inside a mishap, the club is in its file or among the backups that the app offers. */
async function recover(folder, expected, scratch) {
  const { unnoticed, stick, pocket } = placesIn(folder);
  const { session, lastClub } = launch(folder);
  if (fs.existsSync(pocket)) fs.renameSync(pocket, stick);
  // No program can save a file that is destroyed in the instant in which it is itself killed.
  if (fs.existsSync(unnoticed)) fs.renameSync(unnoticed, lastClub);

  session.open(lastClub);
  if (!isSound(session) || !isDeepStrictEqual(contentsOf(session.current), expected)) {
    const { catalogue } = session.backups;
    const backup = backupsOnOffer(session).find(({ id }) =>
      isDeepStrictEqual(survivorsIn(catalogue.fileOf(id), scratch, catalogue.folder), expected),
    );
    expect(backup, 'a backup with all that was acknowledged').toBeDefined();
    await restore(session, backup!.id, folder);
  }
  session.release();
}

/** So full of pictures that it outgrows its memory after a few more. */
function fillWithPictures(file) {
  const club = openClub(file);
  const owner = { tournamentId: run(club, createTournament, { name: 'Album' }) };
  const length = Math.floor((CHECKED_AT_OPENING_BYTES - fs.statSync(file).size - 300_000) / 9);
  addFakes(club, owner, range(9), length);
  // Finished, so that the evenings leave it alone.
  run(club, () => club.db.$client.exec('UPDATE tournaments SET finished = 1'));
  closeClub(club);
}

async function setUp(folder, isLarge) {
  const { stick, strangers } = placesIn(folder);
  const [file, first] = ['killed.circolo', 'first'].map((name) => path.join(folder, name));
  createClubFile(first!, { name: 'Crash', scoring: 'thirty-four', kind: 'club' });
  if (isLarge) fillWithPictures(first);
  fs.copyFileSync(first!, file!);
  fs.mkdirSync(stick);
  fs.writeFileSync(strangers, '');

  const { session } = launch(folder);
  session.open(file!);
  await session.backups.take(session.club(), 'migration');
  await session.secondCopies.choose(stick);
  session.release();
  return first!;
}

/** Every copy is sound and has its pictures, no newer copy was destroyed, and one more of each write sweeps up. */
async function inspect(folder) {
  const { session, lastClub } = launch(folder);
  session.open(lastClub);
  await restore(session, backupsOnOffer(session)[0]!.id, folder);
  await session.secondCopies.copyNow();
  session.release();

  const { stick, data, strangers } = placesIn(folder);
  expect(fs.globSync('**/*.part*', { cwd: folder })).toEqual([]);
  for (const cwd of [stick, data]) {
    for (const copy of fs.globSync('**/*.circolo', { cwd })) {
      expect(inspectClub(path.join(cwd, copy)).faults).toEqual([]);
    }
  }
  const names = fs.readFileSync(strangers, 'utf8').split('\n').filter(Boolean);
  expect(backedUpNames(session).flat()).toEqual(expect.arrayContaining(names));
}

async function killRepeatedly(writer, kills, random, tally, isLarge) {
  // On a real disk, where a commit takes long enough to be hit.
  const folder = tempFolder(os.tmpdir());
  const [twinFile, scratch] = ['twin', 'scratch'].map((name) => path.join(tempFolder(), name));
  fs.copyFileSync(await setUp(folder, isLarge), twinFile!);
  const stream = newStream();
  const twin = openClub(twinFile!, stream.options);
  let next = tally.steps;
  // So that there is something to lose.
  while ([0, 1].some((ahead) => mishapAt(next + ahead))) next++;
  const follow = () => {
    if (mishapAt(next)) twin.history.clear();
    else stream.runCommand(twin, next);
    tally.mishaps += mishapAt(next++) ? 1 : 0;
  };

  for (let kill = 0; kill < kills; kill++) {
    const acknowledged = await runAndKill(writer, folder, next, random);
    twin.history.clear();
    while (next <= acknowledged) follow();

    const wasInMishap = mishapAt(next) !== undefined;
    if (wasInMishap) {
      tally.insideMishap++;
      await recover(folder, contentsOf(twin), scratch);
    }
    const file = launch(folder).lastClub;
    if (fs.existsSync(`${file}-journal`)) tally.insideCommit++;
    if (fs.statSync(file).size > CHECKED_AT_OPENING_BYTES) tally.tooLargeToHold++;
    checkFile(file);

    // The command that was cut off is either wholly there or wholly absent.
    const survivors = survivorsIn(file, scratch);
    if (wasInMishap || !isDeepStrictEqual(survivors, contentsOf(twin))) follow();
    expect(survivors).toEqual(contentsOf(twin));
  }
  tally.steps = next;
  closeClub(twin);
  await inspect(folder);
}

it(`loses no acknowledged command in ${KILLS} kills`, { timeout: KILLS * 30_000 }, async () => {
  const random = seededRandom(7);
  const tally = { steps: 0, mishaps: 0, insideCommit: 0, insideMishap: 0, tooLargeToHold: 0 };
  await withBundle('test/crash/writer.ts', async (writer) => {
    for (const [index, kills] of chunks(range(KILLS), KILLS_PER_CLUB).entries()) {
      await killRepeatedly(writer, kills.length, random, tally, index % 2 === 1);
    }
  });
  expect(tally.steps).toBeGreaterThan(2 * KILLS);
  expect(tally.mishaps).toBeGreaterThan(KILLS / 2);
  expect(tally.tooLargeToHold).toBeGreaterThan(0);
  console.log(`${KILLS} kills`, tally);
});
