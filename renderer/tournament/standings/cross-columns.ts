// The columns of a cross table, on the screen and on paper.
import type { CrossTable, Meeting, MeetingsLine } from '#club/tournaments/views/cross-table';
import { t } from '@/app/words';

export interface CrossEntry {
  readonly meeting: Meeting;
  /** Indices into the table's rows. */
  readonly opponents: readonly number[];
}

export interface CrossColumns {
  /** The columns are the rounds, and not the opponents. */
  readonly byRound: boolean;
  readonly labels: readonly string[];
  /** A row's entries in each column. */
  readonly cellsOf: (row: MeetingsLine) => (readonly CrossEntry[])[];
  /** What stands in a round's column where the row had a bye. */
  readonly byeIn: (row: MeetingsLine, column: number) => string;
}

/** A column an opponent. Where more than `fitting` have mostly not met, as in a Swiss, one a round. */
export function crossColumns({ rows }: CrossTable, fitting: number): CrossColumns {
  const played = new Set(rows.flatMap(({ meetings }) => meetings.map(({ round }) => round)));
  const rounds = [...played].sort((a, b) => a - b);

  if (rows.length <= Math.max(fitting, 2 * rounds.length)) {
    return {
      byRound: false,
      labels: rows.map((_, line) => String(line + 1)),
      byeIn: () => '',
      cellsOf({ meetings }) {
        const met = Map.groupBy(meetings, ({ opponent }) => opponent);
        return rows.map(
          (_, line) => met.get(line)?.map((meeting) => ({ meeting, opponents: [line] })) ?? [],
        );
      },
    };
  }
  return {
    byRound: true,
    labels: rounds.map((number) => t('tournament.roundNumber', { number })),
    byeIn: ({ byes }, column) =>
      byes.some((round) => round === rounds[column]) ? t('formats.arrange.kinds.bye') : '',
    cellsOf: ({ meetings }) =>
      rounds.map((number) => {
        const met = meetings
          .filter(({ round }) => round === number)
          .sort((a, b) => a.opponent - b.opponent);
        const opponents = met.map(({ opponent }) => opponent);
        return met.slice(0, 1).map((meeting) => ({ meeting, opponents }));
      }),
  };
}

export function lineNumbers({ opponents }: CrossEntry): string {
  return opponents.map((line) => line + 1).join(', ');
}
