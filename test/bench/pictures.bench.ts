// The usual club with 2,000 pictures beside the same club with none: in the real app, and over a
// year of backups. Linux only. `--year` leaves out the app.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Backups } from '#club/backups/backups';
import { closeClub, openClub } from '#club/club-file';
import { addPictures } from '#club/pictures/pictures';
import { transact } from '#club/transaction';
import { readWithoutWriting, summaryOf } from '#db/check';
import { DAY_MS, MINUTE_MS } from '#engine/dates';
import { range, sum } from '#engine/lists';
import { fakeJpeg } from '#test/support/fake-jpeg';
import { buildClub } from './scale/history';
import { firstScreenTime, timesToEnterDeals } from './scale/in-page';
import { percentile, settledApp } from './scale/running-app';

const PICTURES = 2000;
/** About what a photograph of three million pixels comes to. */
const PICTURE_BYTES = 400_000;
const TOURNAMENTS = 300;
const ROUNDS = process.argv.includes('--quick') ? 2 : 7;
const WEEKS = 52;
/** On opening, and after each of five rounds. */
const BACKUPS_AN_EVENING = 6;

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'circolo-pictures-'));
const megabytes = (bytes) => Math.round(bytes / 1e6);

function addTo(club, seeds) {
  const add = (seed) => {
    const pictures = [{ name: 'photograph', bytes: fakeJpeg(seed, PICTURE_BYTES) }];
    addPictures(club, { owner: { tournamentId: 1 + (seed % TOURNAMENTS) }, pictures });
  };
  transact(club, () => seeds.forEach(add));
}

function prepare() {
  const [none, full] = ['none', 'full'].map((name) => path.join(folder, `${name}.circolo`));
  const { tournamentId } = buildClub(none, 1);
  fs.copyFileSync(none, full);
  const club = openClub(full);
  addTo(club, range(PICTURES));
  closeClub(club);
  return { none, full, tournamentId };
}

/** One launch, and twenty deals that are then taken back. */
async function use(open, tournamentId) {
  const { app } = await settledApp(`${open}-data`, { open });
  const page = await app.attach();
  const launch = (await page.evaluate(firstScreenTime)) - app.startedAt;
  const before = app.cpuTime();
  const deals = await page.evaluate(timesToEnterDeals, { tournamentId, rows: 2 });
  const cpu = (app.cpuTime() - before) / deals.length;
  for (let left = deals.length; left > 0; left--)
    await page.evaluate(() => circolo.invoke('history.undo'));
  await app.stop();
  return { launch, deals, cpu };
}

async function compareInApp({ none, full, tournamentId }) {
  const runs = [[], []];
  // The first round fills the system's caches and the shared pictures, and is not counted.
  for (const round of range(ROUNDS + 1)) {
    for (const [index, open] of [none, full].entries()) {
      const run = await use(open, tournamentId);
      if (round > 0) runs[index].push(run);
    }
  }
  const row = (name, figure, share) => {
    const [a, b] = runs.map((own) =>
      percentile(
        own.flatMap((run) => run[figure]),
        share,
        1,
      ),
    );
    return {
      name,
      'no pictures, ms': a,
      [`${PICTURES} pictures, ms`]: b,
      ratio: (b / a).toFixed(2),
    };
  };
  console.table([
    row('launch, median', 'launch', 0.5),
    row('a deal, median', 'deals', 0.5),
    row('a deal, p95', 'deals', 0.95),
    row('a deal, CPU of all processes', 'cpu', 0.5),
  ]);
}

/** A weekly evening that adds five pictures, with the backups thinned as the app thins them. */
async function backUpForAYear(file) {
  let now = Date.UTC(2027, 0, 1, 19);
  // Checking a backup changes nothing in its size, so only its summary is read.
  const summarise = async (backup) => readWithoutWriting(backup, summaryOf);
  const backups = new Backups(path.join(folder, 'year'), summarise, () => new Date(now));
  const club = openClub(file);
  for (const week of range(WEEKS)) {
    addTo(
      club,
      range(5).map((at) => PICTURES + 5 * week + at),
    );
    for (const backup of range(BACKUPS_AN_EVENING)) {
      now = Date.UTC(2027, 0, 1, 19) + 7 * DAY_MS * week + 40 * MINUTE_MS * backup;
      await backups.take(club, backup === 0 ? 'opening' : 'round');
    }
  }
  closeClub(club);
  const files = fs.globSync(`${backups.catalogue.folder}/**/*.*`);
  const [all, own] = [sum(files.map((each) => fs.statSync(each).size)), fs.statSync(file).size];
  console.log(
    `After a year the club has ${megabytes(own)} MB, and its ${backups.catalogue.list().length} ` +
      `backups ${megabytes(all)} MB: ${(all / own).toFixed(2)} times its size`,
  );
}

try {
  const clubs = prepare();
  if (!process.argv.includes('--year')) await compareInApp(clubs);
  fs.rmSync(`${clubs.full}-data`, { recursive: true, force: true });
  await backUpForAYear(clubs.full);
} finally {
  fs.rmSync(folder, { recursive: true, force: true });
}
