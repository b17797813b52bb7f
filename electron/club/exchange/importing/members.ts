import { eq } from 'drizzle-orm';
import { note } from '#club/history/notes';
import { people } from '#db/schema/club';
import { refuse } from '#engine/refusal';
import { hasLetter } from '#engine/text';
import { hyphenatedParts } from '#engine/typed-names';
import { refuseCell } from '../reading/grid';
import { columnsOf, filledCells } from '../reading/layout';
import { readName } from '../reading/names';
import { BulkWriter } from './bulk-writer';
import { nameCellReader } from './person-cells';
import type { ImportContext, ImportPlan } from './plan';

export function planMembers({ club, layout, directory, findings }: ImportContext): ImportPlan {
  const nameCells = nameCellReader(layout);
  const nicknameColumns = columnsOf(layout, 'nickname');

  findings.readEach(layout.rows, (row) => {
    const cells = nameCells(row).filter(({ text }) => /[\p{L}\d]/u.test(text));
    if (cells.length === 0) findings.noticeRow('exchange.notices.no-name', row.number);

    for (const cell of cells) {
      const written = readName(cell);
      if (!layout.headings && !hasLetter(written) && !written.startsWith('=')) {
        refuseCell('exchange.not-a-name', cell);
      }
      const names = (directory.splitsAtHyphen(written) && hyphenatedParts(written)) || [written];
      for (const name of names) {
        const mentioned = directory.named.length;
        const named = directory.find(name);
        if (named.index < mentioned) findings.noticeRow('exchange.notices.repeated', row.number);
        const [nickname] = filledCells(row, nicknameColumns);
        named.nickname ??= nickname && readName(nickname);
      }
    }
  });
  if (directory.named.length === 0 && findings.problems.length === 0) refuse('exchange.no-rows');

  const guests = directory.named.flatMap(({ person }) =>
    person?.status === 'guest' ? person : [],
  );
  const count = directory.newcomers.length + guests.length;
  return {
    count,
    tournaments: [],
    store() {
      directory.addNewcomers(new BulkWriter(club), 'member');
      for (const { id } of guests) {
        club.db.update(people).set({ status: 'member' }).where(eq(people.id, id)).run();
      }
      note(club, 'exchange.log.members', {}, { count });
      return [];
    },
  };
}
