// Cuts the desk's views into pages that fill a television.
import type { BracketView } from '#club/tournaments/views/bracket';
import type { MatchView, SideView } from '#club/tournaments/views/match';
import type { RoundView } from '#club/tournaments/views/round';
import type { StandingsLine, StandingsView } from '#club/tournaments/views/standings';
import { dotted, formats, say, t } from '@/app/words';
import { bracketPieces, type BracketPiece } from '@/paper/bracket-pieces';
import { sideResult } from '@/paper/match-words';
import { formatCredit, nameOfGame } from '@/score/wording';
import { formatLead } from '@/tournament/standings/columns';
import { gamesSoFar, groupName, isOver } from '@/tournament/wording';

/** A table, a waiting match or a row of the standings. */
export interface Entry {
  readonly label: string;
  readonly isTable?: boolean;
  /** Under the label. */
  readonly caption?: string;
  readonly lines: readonly {
    readonly name: string;
    /** Smaller, under the name. */
    readonly note?: string;
    readonly aside?: string;
    readonly value?: string;
    readonly marked?: boolean;
  }[];
}

export interface Step {
  readonly place: number;
  readonly sides: readonly { readonly name: string; readonly prize?: string }[];
}

export type HallPage = { readonly title: string } & (
  | { readonly kind: 'list'; readonly columns: readonly (readonly Entry[])[] }
  | { readonly kind: 'bracket'; readonly piece: BracketPiece }
  | { readonly kind: 'podium'; readonly steps: readonly Step[] }
  | { readonly kind: 'clock' }
);

/** At a size that can be read from the back of the room. */
const LINES_A_COLUMN = 10;
const LINES_A_NOTE = 0.5;
const LONGEST_NAME_IN_HALF_A_PAGE = 24;
const BRACKET_ROUNDS = 3;

export function listPages(title: string, entries: readonly Entry[], mayHalve = true): HallPage[] {
  const columns: Entry[][] = [];
  let room = 0;
  for (const entry of entries) {
    const height =
      entry.lines.length + LINES_A_NOTE * entry.lines.filter(({ note }) => note).length;
    if (height > room) {
      columns.push([]);
      room = LINES_A_COLUMN;
    }
    columns.at(-1)?.push(entry);
    room -= height;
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
  const noteOn = ({ entrants: [entrant] }: SideView): string =>
    dotted([
      !!tournament.squadSize && entrant?.people.map(({ name }) => name).join(' / '),
      entrant?.homeClub,
    ]);
  const linesOf = (match: MatchView): Entry['lines'] =>
    match.sides.map((side, at) => ({
      name: side.name ?? '…',
      note: dotted([noteOn(side), match.ownName && at === 1 && say(match.roundName)]),
      aside: dotted([gamesSoFar(match, side), side.move && say(side.move)]),
      value: sideResult(side, match),
      marked: side.outcome === 'won' || side.goesOn,
    }));
  const isLive = atTables.length + queue.length > 0;

  const tables = (isLive ? atTables : [...room.tables, ...room.waiting, ...room.earlier]).map(
    (match) => ({
      ...labelOf(
        match,
        room.tables.some(({ id }) => id === match.id),
      ),
      caption: gameInHand(match),
      lines: linesOf(match),
    }),
  );
  const waiting = queue.map((match, turn) => ({
    label: t(turn === 0 ? 'hall.next' : 'hall.then'),
    lines: linesOf(match),
  }));
  // A bracket's first-round byes can be most of the field, and the bracket shows them.
  const resting = (room.idle.length > LINES_A_COLUMN ? [] : room.idle).map(({ entrant, move }) => ({
    label: t('hall.rests'),
    lines: [{ name: entrant.name, aside: move ? say(move) : undefined }],
  }));
  return listPages(say(room.name), [...tables, ...waiting, ...resting], !round.movement);
}

/** Only where a match is made of different games. */
function gameInHand(match: MatchView): string | undefined {
  const kind = match.onPaper.games[match.currentGame - 1]?.kind;
  return kind && !isOver(match) ? nameOfGame(kind) : undefined;
}

/** Its table or, for a fixture that has been moved, its day. */
function labelOf(
  { table, postponedFrom, date }: MatchView,
  isAtTable: boolean,
): Omit<Entry, 'lines'> {
  if (isAtTable) return { label: String(table), isTable: true };
  return { label: postponedFrom && date ? formats().date(date, 'short') : '' };
}

export function standingsPages(view: StandingsView): HallPage[] {
  const { tournament, rows, tables, rankBy } = view;
  // The figure shows why a row is above the next, unless it is the same in both.
  const entryOf = (row: StandingsLine): Entry => ({
    label: String(row.rank),
    lines: [
      {
        name: row.name,
        note: dotted([row.homeClub, row.decidedBy && row.reason && say(row.reason)]),
        aside: formatCredit(row.for - row.against, tournament.measure),
        value: formatLead(row.lead, view),
        marked: row.qualifies,
      },
    ],
  });
  const latest = tables.filter(({ stageId }) => stageId === tables[0]?.stageId);
  const parts = latest.length > 0 ? latest : [{ group: null, rows }];
  const title = t(rankBy === 'points' ? 'hall.standings' : `ranking.criteria.${rankBy}`);
  return parts
    .filter((part) => part.rows.some((row) => row.played > 0))
    .flatMap((part) =>
      listPages(part.group === null ? title : groupName(part.group), part.rows.map(entryOf), false),
    );
}

export function categoryPages({ categories }: StandingsView): HallPage[] {
  const entryOf = ({ rank, name, reason }: StandingsLine): Entry => ({
    label: String(rank),
    lines: [{ name, aside: reason ? say(reason) : undefined }],
  });
  return categories
    .filter(({ rows }) => rows.some((row) => row.played > 0))
    .flatMap(({ name, rows }) => listPages(name, rows.map(entryOf), false));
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
