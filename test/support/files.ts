// For tests of the club's file, which tell its states apart by the members' names.
import fs from 'node:fs';
import Sqlite from 'better-sqlite3';
import { afterEach, beforeEach, vi } from 'vitest';
import { closeClub, openClub } from '#club/club-file';
import { listPeople } from '#club/members/people';
import { addPerson } from '#club/members/roster';
import { using } from '#db/connection';
import { run } from './club';

/** So that no automatic backup or copy comes between, however slow the machine. */
export function stopTimers() {
  beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
  afterEach(() => void vi.useRealTimers().restoreAllMocks());
}

export const add = (session, name) => run(session.club(), addPerson, { name, status: 'member' });
export const names = (session) => listPeople(session.club()).map((person) => person.name);

export function namesIn(file) {
  return using(new Sqlite(file, { readonly: true }), (sqlite) =>
    sqlite.prepare('SELECT name FROM people ORDER BY id').pluck().all(),
  );
}

export function backedUpNames({ backups: { catalogue } }) {
  return catalogue.list().map(({ id }) => namesIn(catalogue.fileOf(id)));
}

/** As another laptop would, on another evening. */
export function addTo(file, ...newcomers) {
  const club = openClub(file, { now: () => new Date(Date.now() + 60_000) });
  for (const name of newcomers) run(club, addPerson, { name, status: 'member' });
  closeClub(club);
  return file;
}

export function spoilPageOf(file, table) {
  const page = using(new Sqlite(file), (sqlite) =>
    sqlite.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table),
  );
  const descriptor = fs.openSync(file, 'r+');
  fs.writeSync(descriptor, Buffer.alloc(4096, 0xff), 0, 4096, (page - 1) * 4096);
  fs.closeSync(descriptor);
}

export const failing = (code) => Object.assign(new Error(code), { code });
