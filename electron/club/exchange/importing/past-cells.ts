// Points, games and titles, as rankings, seasons and lists of champions have them.
import type { GameId, GameKind } from '#engine/games/rules';
import { MAX_FINAL_POINTS } from '#engine/league/final-order';
import { message, refuse } from '#engine/refusal';
import { looksLikeDate } from '../reading/dates';
import { refuseCell, type Cell } from '../reading/grid';
import { parsePoints, type WrittenPoints } from '../reading/past-values';
import type { ImportContext } from './plan';
import { ResultGames } from './result-games';

/** Reads points as written. Whether `1.250` is thousands is asked once for the file. */
export function pointsReader({
  findings,
  source,
  layout,
}: ImportContext): (cell: Cell) => WrittenPoints {
  const isWorkbook = source.grids[layout.sheet]?.name !== '';
  let meansThousands: boolean | undefined;

  return (cell) => {
    const read =
      parsePoints(cell.text) ??
      refuseCell(looksLikeDate(cell.text) ? 'exchange.score-is-a-date' : 'past.not-points', cell);
    // A workbook's own numbers come with a point, and never end in a zero after it.
    const isCertain = isWorkbook && /\.\d\d[1-9]$/.test(cell.text);
    const { asThousands } = read;
    if (asThousands !== undefined && !isCertain) {
      meansThousands ??=
        findings.ask({
          topic: 'thousands',
          subject: '',
          text: message('past.ask.thousands', { row: cell.row, value: cell.text }),
          options: [
            { value: 'thousands', label: message('past.ask.asThousands') },
            { value: 'decimals', label: message('past.ask.asDecimals') },
          ],
          answer: 'thousands',
          isPressing: true,
        }) === 'thousands';
    }
    const value = meansThousands && !isCertain ? (asThousands ?? read.value) : read.value;
    if (Math.abs(value) > MAX_FINAL_POINTS) {
      refuseCell('exchange.score-too-large', cell, { limit: MAX_FINAL_POINTS });
    }
    return { value, isDropped: read.isDropped };
  };
}

export function gameReader({ club }: ImportContext): (cell: Cell) => GameId | GameKind {
  const games = new ResultGames(club);
  return (cell) => games.named(cell.text) ?? refuseCell('past.not-a-game', cell);
}

/** Of two titles that have one year and one winner. */
export function isSameTitle(
  { other, title, year, label }: { other: string; title: string; year: number; label: string },
  { findings }: ImportContext,
): boolean {
  const answer = findings.ask({
    topic: 'same-title',
    subject: `${year} ${title}`,
    text: message('past.ask.sameTitle', { other, title, year: String(year), winners: label }),
    options: [
      { value: 'one', label: message('past.ask.oneTitle') },
      { value: 'two', label: message('past.ask.twoTitles') },
    ],
    answer: 'two',
    isPressing: true,
  });
  return answer === 'one';
}

export function refuseIfEmpty(rows: readonly unknown[], { findings }: ImportContext): void {
  if (rows.length === 0 && findings.problems.length === 0) refuse('exchange.no-rows');
}
