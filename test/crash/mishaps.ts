// What befalls the club's file between commands, each with what its user then does. Once it is
// over, the club holds what it held before.
import assert from 'node:assert';
import fs from 'node:fs';
import path from 'node:path';
import { backupsOnOffer, restore, saveCopy } from '#club/backups/restoring';
import { closeClub, openClub } from '#club/club-file';
import { addPerson } from '#club/members/roster';
import { PreferenceStore } from '#club/preferences';
import { Session } from '#club/session';
import { transact } from '#club/transaction';
import { range } from '#engine/lists';
import { seededRandom } from '#engine/random';

export const placesIn = (folder) => ({
  data: path.join(folder, 'data'),
  stick: path.join(folder, 'stick'),
  pocket: path.join(folder, 'pocket'),
  /** The club as it was struck, for as long as the app has had no chance to notice. */
  unnoticed: path.join(folder, 'unnoticed'),
  /** A line for each name that came in a newer copy. */
  strangers: path.join(folder, 'strangers'),
});

/** As at a launch. */
export function launch(folder, options = {}) {
  const fail = (error) => assert.fail(error);
  const dataFolder = placesIn(folder).data;
  const preferences = new PreferenceStore(dataFolder, fail);
  const session = new Session({
    dataFolder,
    preferences,
    onChange() {},
    onBackupError: fail,
    ...options,
  });
  return { session, lastClub: preferences.current.lastClub! };
}

const addName = (club, name) => transact(club, () => addPerson(club, { name, status: 'member' }));
const lastMade = (session, reason) =>
  backupsOnOffer(session).find((each) => each.reason === reason)!;

function strike({ session, folder, file }, blow) {
  const { unnoticed } = placesIn(folder);
  fs.copyFileSync(file, `${unnoticed}.new`);
  fs.renameSync(`${unnoticed}.new`, unnoticed);
  blow();
  assert.throws(() => addName(session.club(), 'Refused'), /file\.(moved|replaced|damaged)/);
  fs.rmSync(unnoticed);
}

const restoreRescued = ({ session, folder }) =>
  restore(session, lastMade(session, 'rescue').id, folder);

/** A club that is not held in memory is closed by the blow, and comes back as a backup. */
const savedAgain = (blow) => async (scene) => {
  strike(scene, () => blow(scene));
  if (!scene.session.current) return restoreRescued(scene);
  await saveCopy(scene.session, scene.file, true, { confirmed: true });
};

const ANYWHERE = {
  async restoredAndReversed({ session, folder }) {
    const restoring = restore(session, backupsOnOffer(session).at(-1)!.id, folder);
    assert.throws(() => addName(session.club(), 'Refused'), /backups\.under-way/);
    await restoring;
    await restore(session, lastMade(session, 'restore').id, folder);
  },
  overwritten: savedAgain(({ file, folder }) =>
    fs.writeFileSync(file, fs.readFileSync(path.join(folder, 'first'))),
  ),
  emptied: savedAgain(({ file }) => fs.truncateSync(file)),
  async damaged(scene) {
    const { session, file, random } = scene;
    // Only a club that is held in memory notices damage to a page that is not in use.
    const used = 'SELECT pageno - 1 FROM dbstat WHERE pageno > 1';
    const pages = session.file.image
      ? range(fs.statSync(file).size / 4096).slice(1)
      : session.club().db.$client.prepare(used).pluck().all();
    const page = pages[random.below(pages.length)];
    const spoilt = fs.readFileSync(file).fill(0xff, page * 4096, (page + 1) * 4096);
    strike(scene, () => fs.writeFileSync(file, spoilt, { flag: 'r+' }));
    await restoreRescued(scene);
  },
  async secondCopy({ session }) {
    await session.secondCopies.copyNow();
  },
};

/** Windows does not let go of what is open. */
const ON_UNIX = {
  deleted: savedAgain(({ file }) => fs.rmSync(file)),
  async newerCopyRenamedOver(scene) {
    const { file, folder, number } = scene;
    const newer = path.join(folder, `newer-${process.pid}`);
    fs.copyFileSync(file, newer);
    const club = openClub(newer);
    addName(club, `Stranger ${number}`);
    closeClub(club);
    strike(scene, () => fs.renameSync(newer, file));
    fs.appendFileSync(placesIn(folder).strangers, `Stranger ${number}\n`);
    await restoreRescued(scene);
  },
  async stickPulledOut({ session, folder, random }) {
    const { stick, pocket } = placesIn(folder);
    const copying = session.secondCopies.copyNow().catch((error) => assert.ok(error.data, error));
    await new Promise((resolve) => setTimeout(resolve, random.below(30)));
    fs.renameSync(stick, pocket);
    await copying;
    fs.renameSync(pocket, stick);
  },
};

const MISHAPS = { ...ANYWHERE, ...(process.platform === 'win32' ? {} : ON_UNIX) };

/** One step in four is a mishap. */
export function mishapAt(number) {
  const names = Object.keys(MISHAPS);
  return names[seededRandom(number + 1e6).below(4 * names.length)];
}

export async function runMishap(session, folder, number) {
  const scene = {
    session,
    folder,
    number,
    file: session.club().path,
    random: seededRandom(number),
  };
  await MISHAPS[mishapAt(number)!](scene);
  session.club().history.clear();
}
