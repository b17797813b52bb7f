import { eq } from 'drizzle-orm';
import { today } from '#club/club';
import { note } from '#club/history/notes';
import { EMPTY_ENTRY, readRegister } from '#club/members/register';
import { people } from '#db/schema/club';
import { refuse } from '#engine/refusal';
import { hasLetter, nameKey } from '#engine/text';
import { hyphenatedParts } from '#engine/typed-names';
import { isError } from '../reading/cell-errors';
import { parseDate } from '../reading/dates';
import { refuseCell, type Row } from '../reading/grid';
import { columnsOf, filledCells } from '../reading/layout';
import { readName } from '../reading/names';
import { readStatus } from '../reading/people-headings';
import { BulkWriter } from './bulk-writer';
import { areOthers, type Listed } from './directory';
import { nameCellReader } from './person-cells';
import type { ImportContext, ImportPlan } from './plan';
import {
  changesTo,
  dayFirstIn,
  entryReader,
  joinedEntries,
  remarkOnEntries,
  storeEntries,
} from './register-rows';

export function planMembers(context: ImportContext): ImportPlan {
  const { club, directory, findings } = context;
  const register = readRegister(club);
  const rowOf = new Map<Listed, Row>();
  const listed = listedPeople(context, rowOf);
  const named = directory.findAll(listed, register);
  if (named.length === 0 && findings.problems.length === 0) refuse('exchange.no-rows');

  const joining = named.flatMap(({ person, status = 'member', joinedOn = today(club) }) =>
    person?.status === 'guest' && status !== 'guest' ? { id: person.id, status, joinedOn } : [],
  );
  const count = directory.newcomers.length + joining.length;
  const entries = new Map(named.map((one, index) => [one, listed[index]?.entry ?? EMPTY_ENTRY]));
  const changing = [...entries].filter(
    ([{ person }, entry]) => person && changesTo(register.get(person.id) ?? EMPTY_ENTRY, entry),
  );
  const rows = [...rowOf].map(([{ entry = EMPTY_ENTRY }, row], index) => ({
    row,
    entry,
    personId: named[index]?.person?.id,
  }));
  remarkOnEntries(rows, register, context);
  const updated = changing.length;
  return {
    count,
    updated,
    tournaments: [],
    store() {
      const writer = new BulkWriter(club);
      directory.addNewcomers(writer, 'member');
      const byId = new Map([...entries].map(([one, entry]) => [directory.idOf(one), entry]));
      storeEntries(club, writer, byId, register);
      for (const { id, ...values } of joining) {
        club.db.update(people).set(values).where(eq(people.id, id)).run();
      }
      // For a merge with another copy of the club, which must know who was changed.
      const ids = [...joining, ...changing.flatMap(([{ person }]) => person ?? [])];
      const changed = ids.map(({ id }) => id).join(' ');
      if (count === 0 && updated > 0)
        note(club, 'exchange.log.register', {}, { count: updated, changed });
      else note(club, 'exchange.log.members', {}, { count, changed });
      return [];
    },
  };
}

/** A name that comes again is the same person, unless the file tells them apart. */
function listedPeople(context: ImportContext, rowOf: Map<Listed, Row>): Listed[] {
  const { layout, findings } = context;
  const read = rowReader(context);
  // As in the roster's own export, where two namesakes may agree in every column.
  const isRowAPerson = layout.roles.includes('nickname') && layout.roles.includes('status');
  const listed: Listed[] = [];
  const latest = new Map<string, Listed>();
  const byNickname = new Map<string, Listed>();

  findings.readEach(layout.rows, (row) => {
    for (const one of read(row)) {
      const key = nameKey(one.name);
      const fullKey = `${key} ${nameKey(one.nickname ?? '')}`;
      const namesake = latest.get(key);
      const same = one.nickname && namesake?.nickname ? byNickname.get(fullKey) : namesake;
      if (same && !isRowAPerson && !areOthers(same.entry, one.entry)) {
        same.entry = joinedEntries(same.entry ?? EMPTY_ENTRY, one.entry ?? EMPTY_ENTRY);
        findings.noticeRow('exchange.notices.repeated', row.number);
        same.nickname ??= one.nickname;
        byNickname.set(fullKey, same);
      } else {
        if (namesake) findings.noticeRow('exchange.notices.namesake', row.number);
        listed.push(one);
        rowOf.set(one, row);
        latest.set(key, one);
        byNickname.set(fullKey, one);
      }
    }
  });
  return listed;
}

function rowReader(context: ImportContext): (row: Row) => Listed[] {
  const { layout, directory, findings } = context;
  const readEntry = entryReader(context);
  const nameCells = nameCellReader(layout);
  const nicknames = columnsOf(layout, 'nickname');
  const statuses = columnsOf(layout, 'status');
  const counts = columnsOf(layout, 'namesakes');
  const dates = columnsOf(layout, 'joined');
  const dayFirst = dayFirstIn(layout, 'joined');

  return (row) => {
    const cells = nameCells(row).filter(({ text }) => /[\p{L}\d]/u.test(text));
    if (cells.length === 0) {
      findings.noticeRow('exchange.notices.no-name', row.number);
      return [];
    }
    const [nickname] = filledCells(row, nicknames);
    const [status] = filledCells(row, statuses);
    const [joined] = filledCells(row, dates);
    const details = {
      namesakes: Number(filledCells(row, counts)[0]?.text) || 0,
      nickname: nickname && !isError(nickname.text) ? readName(nickname) : undefined,
      status: status && readStatus(status.text),
      joinedOn: joined && parseJoining(dayFirst(joined.text)),
      entry: readEntry(row),
    };
    if (status && !details.status) findings.noticeRow('exchange.notices.no-status', row.number);
    if (joined && !details.joinedOn) findings.noticeRow('exchange.notices.no-joining', row.number);

    return cells.flatMap((cell) => {
      const written = readName(cell);
      if (!layout.headings && !hasLetter(written) && !written.startsWith('=')) {
        refuseCell('exchange.not-a-name', cell);
      }
      const names = (directory.splitsAtHyphen(written) && hyphenatedParts(written)) || [written];
      return names.map((name) => ({ name: directory.meantBy(name), ...details }));
    });
  };
}

/** Registers often give only the year. */
function parseJoining(text: string): string | undefined {
  return parseDate(/^\d{4}$/.test(text) ? `${text}-01-01` : text);
}
