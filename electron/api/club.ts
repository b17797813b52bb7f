import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { WOULD_LOSE } from '#club/backups/replacing';
import { saveCopy } from '#club/backups/restoring';
import { rebuildCaches } from '#club/caches';
import {
  changeDetails,
  CLUB_EXTENSION,
  createClubFile,
  detailsOf,
  unusedClubPath,
} from '#club/club-file';
import { draftOf, makeFolder, renameSync } from '#club/disk';
import { fileNameFor } from '#club/file-names';
import { checkedName } from '#club/names';
import { transact } from '#club/transaction';
import { refuse } from '#engine/refusal';
import { SCORINGS } from '#engine/vocabulary';
import { action, change, type Request } from './command';
import type { FileKind, Host } from './host';
import { currencyCode, nothing, typed } from './inputs';

const details = z.object({ name: typed, scoring: z.enum(SCORINGS) });
const newClub = details.extend({
  chooseFolder: z.boolean().default(false),
  currency: currencyCode.optional(),
});
const recent = z.object({ index: z.int().min(0) });

function clubFiles(host: Host): FileKind[] {
  return [{ name: host.translator().t('club.fileKind'), extensions: [CLUB_EXTENSION] }];
}

export function defaultClubFolder(host: Host): string {
  return path.join(host.documentsFolder(), 'Circolo');
}

/** Whether it opened. Where it did not, the session's problem says why. */
async function open(host: Host, file: string | undefined): Promise<boolean> {
  if (file === undefined) return false;
  await host.session.open(file);
  return !host.session.problem;
}

async function create(host: Host, input: z.output<typeof newClub>): Promise<boolean> {
  const name = checkedName(input.name);
  const folder = input.chooseFolder ? await host.pickFolder() : defaultClubFolder(host);
  if (folder === undefined) return false;

  const file = unusedClubPath(folder, name);
  createClubFile(file, { name, scoring: input.scoring, kind: 'club', currency: input.currency });
  return open(host, file);
}

function openPractice(host: Host): Promise<boolean> {
  const file = path.join(host.session.dataFolder, `practice.${CLUB_EXTENSION}`);
  if (!fs.existsSync(file)) {
    makeFolder(host.session.dataFolder);
    const name = host.translator().t('club.practiceName');
    createClubFile(file, { name, scoring: 'thirty-four', kind: 'practice' });
  }
  return open(host, file);
}

/** Made afresh each time, so that nothing tried in it lasts and its evening is always tonight. */
async function openExample(host: Host): Promise<boolean> {
  const { session } = host;
  const file = path.join(session.dataFolder, `example.${CLUB_EXTENSION}`);
  const draft = draftOf(file);
  const before = session.current;
  makeFolder(session.dataFolder);
  try {
    const name = host.translator().t('club.exampleName');
    await host.runLong('createExample', { file: draft, name, now: new Date() });
    // The user has opened a club meanwhile, and the later choice stands.
    if (session.current !== before) return false;
    if (session.current?.path === file) session.release();
    fs.rmSync(`${file}-journal`, { force: true });
    renameSync(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
  return open(host, file);
}

/** The file about which the user is being asked, so that a yes does not bring up the dialog again. */
const askedAbout = new WeakMap<Host, string>();

/** Gives the name of the copy, or null if the user cancelled. */
async function copy(host: Host, carryOn: boolean, { confirmed }: Request): Promise<string | null> {
  const suggestion = fileNameFor(detailsOf(host.club()).name, CLUB_EXTENSION);
  const isAnswer = Array.isArray(confirmed) && confirmed.includes(WOULD_LOSE);
  const target =
    (isAnswer && askedAbout.get(host)) || (await host.pickSavePath(suggestion, clubFiles(host)));
  if (target === undefined) return null;
  askedAbout.set(host, target);
  await saveCopy(host.session, target, carryOn, { confirmed, wordDate: host.translator().date });
  return path.basename(target);
}

export const clubCommands = {
  'club.create': action(newClub, create),
  'club.open': action(nothing, async (host) => open(host, await host.pickFile(clubFiles(host)))),
  'club.openRecent': action(recent, (host, { index }) => {
    const chosen = host.preferences.current.recentClubs[index] ?? refuse('file.missing');
    return open(host, chosen.path);
  }),
  /** Opens what now lies where the club's file was. */
  'club.reopen': action(nothing, (host) => open(host, host.club().path)),
  'club.forgetRecent': action(recent, ({ preferences, session }, { index }) => {
    preferences.change({ recentClubs: preferences.current.recentClubs.toSpliced(index, 1) });
    session.announce();
  }),
  'club.openExample': action(nothing, openExample),
  'club.openPractice': action(nothing, openPractice),
  'club.close': action(nothing, (host) => host.session.close()),
  'club.dismissProblem': action(nothing, (host) => host.session.dismissProblem()),
  'club.changeDetails': action(details, (host, input) => {
    transact(host.club(), () => changeDetails(host.club(), input));
    host.session.remember();
  }),
  'club.check': action(nothing, async (host) => {
    const { faults, hasStaleCaches } = await host.inspect();
    return { faults, hasStaleCaches };
  }),
  'club.rebuildCaches': change(nothing, rebuildCaches),
  'club.reveal': action(nothing, (host) => host.reveal(host.club().path)),
  'club.saveCopy': action(nothing, (host, _, request) => copy(host, false, request)),
  'club.saveElsewhere': action(nothing, (host, _, request) => copy(host, true, request)),
};
