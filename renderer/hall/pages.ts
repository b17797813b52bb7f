// Cuts the desk's views into pages that fill a television.
import type { BracketView } from '#club/tournaments/views/bracket';
import type { MatchView } from '#club/tournaments/views/match';
import type { RoundView } from '#club/tournaments/views/round';
import type { StandingsLine, StandingsView } from '#club/tournaments/views/standings';
import { formats, say, t } from '@/app/words';
import { bracketPieces, type BracketPiece } from '@/paper/bracket-pieces';
import { sideResult } from '@/paper/match-words';
import { formatCredit } from '@/score/wording';
import { gamesSoFar, groupName, isOver } from '@/tournament/wording';

/** A table, a waiting match or a row of the standings. */
export interface Entry {
  readonly label: string;
  readonly isTable?: boolean;
  readonly lines: readonly {
    readonly name: string;
    readonly aside?: string;
    readonly value?: string;
    readonly marked?: boolean;
  }[];
}

export type HallPage = { readonly title: string } & (
  | { readonly kind: 'list'; readonly columns: readonly (readonly Entry[])[] }
  | { readonly kind: 'bracket'; readonly piece: BracketPiece }
  | { readonly kind: 'winners'; readonly names: readonly string[] }
  | { readonly kind: 'clock' }
);

/** At a size that can be read from the back of the room. */
const LINES_A_COLUMN = 10;
const LONGEST_NAME_IN_HALF_A_PAGE = 24;
const BRACKET_ROUNDS = 3;

export function listPages(title: string, entries: readonly Entry[], mayHalve = true): HallPage[] {
  const columns: Entry[][] = [];
  let room = 0;
  for (const entry of entries) {
    if (entry.lines.length > room) {
      columns.push([]);
      room = LINES_A_COLUMN;
    }
    columns.at(-1)?.push(entry);
    room -= entry.lines.length;
  }
  const areShort = entries.every(({ lines }) =>
    lines.every(({ name }) => name.length <= LONGEST_NAME_IN_HALF_A_PAGE),
  );
  const abreast = mayHalve && areShort ? 2 : 1;
  return columns.flatMap((_, index) =>
    index % abreast
      ? []
      : [{ kind: 'list', title, columns: columns.slice(index, index + abreast) }],
  );
}

/** Who sits where and who is next; between rounds, the results of the last. */
export function tablePages(round: RoundView): HallPage[] {
  const { atTables, queue, room, tournament } = round;
  const linesOf = (match: MatchView): Entry['lines'] =>
    match.sides.map((side) => ({
      name: side.name ?? '…',
      aside: gamesSoFar(match, side),
      value: sideResult(side, match, tournament.measure),
      marked: side.outcome === 'won',
    }));
  const isLive = atTables.length + queue.length > 0;

  const tables = (isLive ? atTables : [...room.tables, ...room.waiting, ...room.earlier]).map(
    (match) => ({
      ...labelOf(
        match,
        room.tables.some(({ id }) => id === match.id),
      ),
      lines: linesOf(match),
    }),
  );
  const waiting = queue.map((match, turn) => ({
    label: t(turn === 0 ? 'hall.next' : 'hall.then'),
    lines: linesOf(match),
  }));
  // A bracket's first-round byes can be most of the field, and the bracket shows them.
  const resting = (room.idle.length > LINES_A_COLUMN ? [] : room.idle).map(({ entrant }) => ({
    label: t('hall.rests'),
    lines: [{ name: entrant.name }],
  }));
  return listPages(say(room.name), [...tables, ...waiting, ...resting]);
}

/** Its table or, for a fixture that has been moved, its day. */
function labelOf(
  { table, postponedFrom, date }: MatchView,
  isAtTable: boolean,
): Omit<Entry, 'lines'> {
  if (isAtTable) return { label: String(table), isTable: true };
  return { label: postponedFrom && date ? formats().date(date, 'short') : '' };
}

export function standingsPages({ tournament, rows, tables }: StandingsView): HallPage[] {
  const entryOf = (row: StandingsLine): Entry => ({
    label: String(row.rank),
    lines: [
      {
        name: row.name,
        aside: formatCredit(row.for - row.against, tournament.measure),
        value: formats().number(row.points),
        marked: row.qualifies,
      },
    ],
  });
  const parts = tables.length > 0 ? tables : [{ group: null, rows }];
  return parts
    .filter((part) => part.rows.some((row) => row.played > 0))
    .flatMap((part) =>
      listPages(
        part.group === null ? t('hall.standings') : groupName(part.group),
        part.rows.map(entryOf),
        false,
      ),
    );
}

/** The rounds now being played; a large bracket's earlier ones would take minutes to go by. */
export function bracketPages({ sections }: BracketView): HallPage[] {
  return sections.flatMap(({ columns }) => {
    const firstOpen = columns.findIndex(({ slots }) =>
      slots.some(({ match }) => match && !isOver(match)),
    );
    const latest = Math.max(0, columns.length - BRACKET_ROUNDS);
    const from = firstOpen < 0 ? latest : Math.min(firstOpen, latest);
    return bracketPieces(columns.slice(from, from + BRACKET_ROUNDS), BRACKET_ROUNDS)
      .filter((piece) => piece.columns.some(({ slots }) => slots.some(isKnown)))
      .map((piece): HallPage => ({ kind: 'bracket', title: t('hall.bracket'), piece }));
  });
}

function isKnown({ match }: BracketPiece['columns'][number]['slots'][number]): boolean {
  return match?.sides.some((side) => side.name !== null) ?? false;
}
