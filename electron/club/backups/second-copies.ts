// Copies that leave this computer. The second place may be slow, missing or pulled out at any
// moment, so all that is done there unasked is done in the background.
import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { fileHolds, readWithoutWriting, summaryOf, type FileSummary } from '#db/check';
import { bytesOf, placeChecked } from '#db/copy';
import { rename, sweepDrafts } from '#db/disk';
import { refusalOf } from '#db/file-errors';
import { holds, markOf, surelyHolds, type Mark } from '#db/lineage';
import { Refusal, refuse, type RefusalData } from '#engine/refusal';
import { today, type Club } from '../club';
import { detailsOf } from '../club-file';
import type { OpenFile } from '../open-file';
import type { PreferenceStore } from '../preferences';
import type { Backups } from './backups';
import { copiesAmong, copyName, isPlaceOf, keptName, placeIn, reach } from './second-place';

const COPIES_KEPT = 5;
/** Lets the screen draw, and the backup of the last round go first. */
const DELAY_MS = 3000;
const LOOK_AGAIN_MS = 10_000;
const ABSENT = 'backups.place-absent';

/** A second copy that the user has opened. */
export interface FoundCopy extends FileSummary {
  /** A later copy in the same folder. */
  readonly later: string | null;
  /** The club's own file, where this computer has one. */
  readonly home: string | null;
  /** Beside the open club: it has all of that and `more`, or `each` has entries that the other lacks. */
  readonly extra: 'more' | 'each' | null;
}

interface Listeners {
  readonly onChange: () => void;
  /** For a fault of the program. What goes wrong with the place itself is the `trouble`. */
  readonly onError: (error: unknown) => void;
}

const EVENINGS = `
  SELECT total(finished) AS finished, total(NOT finished AND kind = 'evening') AS underWay
  FROM tournaments`;

export class SecondCopies {
  /** Why the last attempt for the open club failed. */
  trouble: RefusalData | undefined;
  private file: OpenFile | undefined;
  private finished = 0;
  /** Since the club was opened. Another laptop may have put a copy there, or the last may be gone. */
  private hasSeenPlace = false;
  private timer: NodeJS.Timeout | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;

  constructor(
    private readonly backups: Backups,
    private readonly preferences: PreferenceStore,
    private readonly listeners: Listeners,
    private readonly now: () => Date = () => new Date(),
  ) {}

  /** Turns to the club that is now open. A copy that was missed last time is made up for. */
  follow(file: OpenFile | undefined): void {
    clearTimeout(this.timer);
    this.file = file;
    this.trouble = undefined;
    this.hasSeenPlace = false;
    if (!file) return;
    this.finished = eveningsOf(file.club).finished;

    const { place, lastCopy } = this.preferences.keepingOf(uidOf(file.club));
    const hasMoved = place && !fs.existsSync(place.home);
    if (hasMoved && (!lastCopy || holds(file.club.db.$client, lastCopy.mark))) {
      this.makeHome(file.club);
    }
    this.copyIn(DELAY_MS);
  }

  /** Second copies are made of one file, so that a look into another copy sends none. */
  makeHome(club: Club): void {
    const uid = uidOf(club);
    const { place } = this.preferences.keepingOf(uid);
    if (!place || place.home === club.path) return;
    this.preferences.changeKeeping(uid, { place: { ...place, home: club.path } });
  }

  /** An evening ends with its tournament, or with a league's round. */
  afterWrite(endedRound: boolean): void {
    if (!this.file) return;
    const { finished, underWay } = eveningsOf(this.file.club);
    if (finished > this.finished || (endedRound && underWay === 0)) this.copyIn(DELAY_MS);
    this.finished = finished;
  }

  /** The choice stands only once a first copy has been made there. */
  async choose(chosen: string): Promise<string> {
    const file = this.file ?? refuse('app.no-club');
    const details = detailsOf(file.club);
    const place = { folder: await placeIn(chosen, details), home: file.club.path };
    await this.enqueue(file, place.folder);
    this.preferences.changeKeeping(details.uid, { place });
    this.listeners.onChange();
    return place.folder;
  }

  stop(club: Club): void {
    this.preferences.changeKeeping(uidOf(club), { place: undefined });
    this.trouble = undefined;
    this.listeners.onChange();
  }

  async copyNow(): Promise<void> {
    const file = this.file ?? refuse('app.no-club');
    this.makeHome(file.club);
    await this.attempt(file, this.folderFor(file.club) ?? refuse(ABSENT));
  }

  /** Never fails. Gives nothing where no copy is due or under way. */
  bringUpToDate(looksAnyway = false): Promise<void> | undefined {
    const { file } = this;
    const folder = file && this.folderFor(file.club);
    if (file && folder && (looksAnyway || !this.isCopiedTo(folder, file.club))) {
      return this.attempt(file, folder).catch((error: unknown) => {
        if (!refusalOf(error)) this.listeners.onError(error);
      });
    }
    return this.queued > 0 ? this.queue.then(() => undefined) : undefined;
  }

  record(file: string, mark: Mark): void {
    const { lastCopy: known } = this.preferences.keepingOf(mark.uid);
    if (known?.file === file && isDeepStrictEqual(known.mark, mark)) return;
    const lastCopy = { file, mark, at: this.now().toISOString() };
    this.preferences.changeKeeping(mark.uid, { lastCopy });
    this.listeners.onChange();
  }

  /** Reads only what the file holds: a second copy is never written to, or migrated, in place. */
  recognise(file: string): FoundCopy | undefined {
    const { dir, base } = path.parse(file);
    if (copiesAmong([base]).length === 0) return undefined;
    const summary = readWithoutWriting(file, summaryOf);
    if (!isPlaceOf(dir, summary.uid)) return undefined;

    const latest = copiesAmong(fs.readdirSync(dir))[0]?.name ?? base;
    const { place } = this.preferences.keepingOf(summary.uid);
    return {
      ...summary,
      later: latest === base ? null : path.join(dir, latest),
      home: place && fs.existsSync(place.home) ? place.home : null,
      extra: this.extraIn(file, summary.mark),
    };
  }

  /** Makes `home` from a second copy, whose folder goes on receiving them. */
  async bringHome(copy: string, home: string): Promise<void> {
    const { mark } = await placeChecked(home, bytesOf(copy), this.backups.check);
    this.preferences.changeKeeping(mark.uid, {
      place: { folder: path.dirname(copy), home },
      fullerCopy: undefined,
      lastCopy: { file: copy, mark, at: mark.at || this.now().toISOString() },
    });
  }

  private extraIn(copy: string, mark: Mark): FoundCopy['extra'] {
    const club = this.file?.club;
    if (!club || uidOf(club) !== mark.uid || !this.folderFor(club)) return null;
    if (holds(club.db.$client, mark)) return null;
    return fileHolds(copy, markOf(club.db.$client)) ? 'more' : 'each';
  }

  private folderFor(club: Club): string | undefined {
    const { place } = this.preferences.keepingOf(uidOf(club));
    return place?.home === club.path ? place.folder : undefined;
  }

  private isCopiedTo(folder: string, club: Club): boolean {
    const mark = markOf(club.db.$client);
    const { lastCopy } = this.preferences.keepingOf(mark.uid);
    const isThere =
      lastCopy && path.basename(path.dirname(lastCopy.file)) === path.basename(folder);
    return Boolean(isThere) && isDeepStrictEqual(lastCopy?.mark, mark);
  }

  private copyIn(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      // The club cannot even be asked where it stands while another program is writing to it.
      if (this.file?.isBusy()) this.copyIn(delay);
      else void this.bringUpToDate(!this.hasSeenPlace);
    }, delay).unref();
  }

  private async attempt(file: OpenFile, folder: string): Promise<void> {
    clearTimeout(this.timer);
    const isDue = !this.isCopiedTo(folder, file.club);
    try {
      await this.enqueue(file, folder);
    } catch (error) {
      const isGone = (await reach(folder)) === undefined;
      const refusal = isGone ? new Refusal({ code: ABSENT, params: {} }) : refusalOf(error);
      if (file === this.file) {
        if (isGone) this.copyIn(LOOK_AGAIN_MS);
        this.report(isGone && !isDue ? undefined : refusal?.data);
      }
      throw refusal ?? error;
    }
  }

  private report(trouble: RefusalData | undefined): void {
    if (trouble?.code === this.trouble?.code) return;
    this.trouble = trouble;
    this.listeners.onChange();
  }

  /** One at a time. The club may be closed before its turn comes. */
  private enqueue(file: OpenFile, folder: string): Promise<void> {
    const date = today(file.club);
    const copied = this.isCopiedTo(folder, file.club) ? markOf(file.club.db.$client) : undefined;
    const copying = this.queue.then(async () => {
      const found = (await reach(folder)) ?? refuse(ABSENT);
      if (!copied || !(await this.isLatestIn(found, copied))) {
        await this.backups.withLocalCopy(file.writeTo, (local) => this.send(local, found, date));
      }
      if (file !== this.file) return;
      this.hasSeenPlace = true;
      this.report(undefined);
    });
    this.queued++;
    this.queue = copying.catch(() => undefined).then(() => this.queued--);
    return copying;
  }

  /** Spares each launch a copy of the whole club, pictures and all, only to find it unwanted. */
  private async isLatestIn(folder: string, mark: Mark): Promise<boolean> {
    await sweepDrafts(folder);
    const [latest] = copiesAmong(await fs.promises.readdir(folder));
    const file = latest && path.join(folder, latest.name);
    if (!file || !isDeepStrictEqual(await this.markIn(file), mark)) return false;
    this.record(file, mark);
    return true;
  }

  private async send(local: string, folder: string, date: string): Promise<void> {
    const { name, mark } = readWithoutWriting(local, summaryOf);
    await sweepDrafts(folder);
    const copies = copiesAmong(await fs.promises.readdir(folder));
    const [latest] = copies;
    if (latest && (await this.suffices(path.join(folder, latest.name), local, mark))) {
      return this.record(path.join(folder, latest.name), mark);
    }

    const target = path.join(folder, copyName(name, (latest?.number ?? 0) + 1, date));
    const earlier = copies
      .filter(({ isKept }) => !isKept)
      .map((old) => path.join(folder, old.name));
    const left = await this.makeRoom(folder, earlier, local);
    await placeChecked(target, bytesOf(local), this.backups.check);
    this.record(target, mark);

    for (const old of left.slice(COPIES_KEPT - 1)) {
      // One that cannot be moved now is tried again after the next copy.
      await this.retire(old, local).catch((error: unknown) => {
        if (!refusalOf(error)) throw error;
      });
    }
  }

  /**
   * With its pictures, a club may not fit on a stick six times. The oldest copies then go first, if
   * the new one holds them and they free enough; never the latest sound one. Gives those left.
   */
  private async makeRoom(folder: string, earlier: string[], local: string): Promise<string[]> {
    const sizeOf = async (file: string): Promise<number> => (await fs.promises.stat(file)).size;
    const disk = await fs.promises.statfs(folder).catch(() => undefined);
    let lacking = disk ? (await sizeOf(local)) - disk.bavail * disk.bsize : 0;
    const [latest, ...older] = earlier;
    if (lacking <= 0 || !latest || !(await this.markIn(latest))) return earlier;

    const spare: string[] = [];
    for (const old of older.toReversed()) {
      if (lacking <= 0 || !(await this.isHeldBy(old, local))) continue;
      spare.push(old);
      lacking -= await sizeOf(old);
    }
    if (lacking > 0) return earlier;
    await this.backups.check(local);
    for (const old of spare) await fs.promises.rm(old);
    return earlier.filter((old) => !spare.includes(old));
  }

  /** Whether the latest copy has all that a new one would. If it has more, the user is told. */
  private async suffices(file: string, local: string, own: Mark): Promise<boolean> {
    const mark = await this.markIn(file);
    // The same again would only push an earlier one out.
    if (isDeepStrictEqual(mark, own)) return true;
    if (!mark || fileHolds(local, mark) || this.backups.wasLeftBehind(mark)) return false;

    this.preferences.changeKeeping(own.uid, { fullerCopy: { file, mark } });
    this.listeners.onChange();
    return fileHolds(file, own, surelyHolds);
  }

  /** A copy goes only if the new one holds all of it. It may be another laptop's, or precede a restore. */
  private async retire(old: string, local: string): Promise<void> {
    if (await this.isHeldBy(old, local)) {
      await fs.promises.rm(old);
    } else {
      await rename(old, path.join(path.dirname(old), keptName(old)));
    }
  }

  private async isHeldBy(old: string, local: string): Promise<boolean> {
    const mark = await this.markIn(old);
    return mark !== undefined && fileHolds(local, mark, surelyHolds);
  }

  private async markIn(copy: string): Promise<Mark | undefined> {
    try {
      return (await this.backups.check(copy)).mark;
    } catch (error) {
      if (!refusalOf(error)) throw error;
      return undefined;
    }
  }
}

function uidOf(club: Club): string {
  return detailsOf(club).uid;
}

function eveningsOf({ db }: Club): { finished: number; underWay: number } {
  const counts = db.$client.prepare<[], { finished: number; underWay: number }>(EVENINGS).get();
  return counts ?? { finished: 0, underWay: 0 };
}
