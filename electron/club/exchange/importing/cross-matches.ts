// The matches of a cross table, in which each usually stands twice.
import { columnLetters } from '#engine/exchange/vocabulary';
import { allPairs } from '#engine/lists';
import { required } from '#engine/refusal';
import { parseThirds } from '#engine/thirds';
import { crossTableOf } from '../reading/cross-table';
import type { Findings } from '../reading/findings';
import { cellOf, refuseCell, shortened, type Cell } from '../reading/grid';
import { splitScores } from '../reading/joined-cells';
import type { Layout } from '../reading/layout';
import { scoresIn, type WrittenMatch } from './written-matches';

/** Two entrants, and what each one's row says of their meeting. */
interface Meeting {
  readonly there: View;
  readonly back: View;
}

interface View extends Pick<WrittenMatch, 'row' | 'sides'> {
  readonly cell: Cell;
}

/** Won and lost, vinta and persa, Sieg and Niederlage, ganada and perdida, and so on. */
const WON_AND_LOST = ['wl', 'vp', 'vs', 'sn', 'gv', 'gp', 'vd'];
const EMPTY = /^[^\p{L}\p{N}]*$/u;

export function matchesOfCrossTable(layout: Layout, findings: Findings): WrittenMatch[] {
  const { rows, columns, nameColumn } = crossTableOf(layout.headings, layout.rows, layout.roles);
  for (const { number, sheet } of layout.rows.slice(rows.length)) {
    findings.noticeRow('exchange.notices.skipped', number, sheet);
  }
  const viewOf = (own: number, other: number): View => {
    const [row, opponent] = [required(rows[own]), required(rows[other])];
    const sides = [cellOf(row, nameColumn), cellOf(opponent, nameColumn)];
    return { row, sides, cell: cellOf(row, required(columns[other])) };
  };
  // In this order they fall into as few rounds as can be.
  const meetings = allPairs([...rows.keys()])
    .sort(([a, b], [c, d]) => ((a + b) % rows.length) - ((c + d) % rows.length))
    .map(([a, b]) => ({ there: viewOf(a, b), back: viewOf(b, a) }));

  const letters = winAndLossIn(
    meetings.flatMap(({ there, back }) => [there.cell.text, back.cell.text]),
  );
  if (letters) return findings.readEach(meetings, (meeting) => wonOrLost(meeting, letters[0]));

  const twice = meetings.filter(({ there, back }) => resultsIn(there.cell) && resultsIn(back.cell));
  const differing = twice.filter((meeting) => !isMirrored(meeting));
  const isHomeAndAway = differing.length > twice.length / 2 && playedTwice(differing, findings);
  if (!isHomeAndAway) findings.readEach(differing, refuseDiffering);

  const views = isHomeAndAway
    ? [...meetings.map(({ there }) => there), ...meetings.map(({ back }) => back)].map((view) => [
        view,
      ])
    : meetings.map(({ there, back }) =>
        resultsIn(back.cell) && !resultsIn(there.cell) ? [back] : [there, back],
      );
  return findings.readEach(views, ([view, other]) => matchesIn(required(view), other)).flat();
}

/** Where every cell has only a letter for won or lost. */
function winAndLossIn(texts: readonly string[]): string | undefined {
  const used = new Set(texts.filter((text) => !EMPTY.test(text)).map((text) => text.toLowerCase()));
  return used.size === 2
    ? WON_AND_LOST.find((two) => [...two].every((one) => used.has(one)))
    : undefined;
}

function wonOrLost({ there, back }: Meeting, win: string | undefined): WrittenMatch | undefined {
  const view = [there, back].find(({ cell }) => !EMPTY.test(cell.text));
  if (!view) return undefined;
  if (there.cell.text.toLowerCase() === back.cell.text.toLowerCase())
    refuseDiffering({ there, back });
  const winner = view.cell.text.toLowerCase() === win ? 0 : 1;
  return { row: view.row, sides: view.sides, scores: [], winner };
}

function matchesIn(view: View, other: View | undefined): WrittenMatch[] {
  const { row, sides, cell } = view;
  const results = resultsIn(cell);
  if (results) return results.map((text) => ({ row, sides, ...scoresIn({ ...cell, text }, 2) }));
  if (EMPTY.test(cell.text)) {
    return other && !EMPTY.test(other.cell.text) ? matchesIn(other, view) : [];
  }
  // A figure alone is that row's own score, and the other row has the other.
  const isFigure =
    /^[-−]?[\d⅓⅔][\d⅓⅔., ]*$/.test(cell.text) || parseThirds(cell.text, 'points') !== undefined;
  if (isFigure && other) return [{ row, sides, scores: [cell, other.cell] }];
  return [{ row, sides, ...scoresIn(cell, 2) }];
}

/** `21-14`, or one after another where two met several times. */
function resultsIn({ text }: Cell): string[] | undefined {
  const several = text.split(/[,;] /);
  const results = several.every((one) => splitScores(one)) ? several : [text];
  return results.every((one) => splitScores(one)) ? results : undefined;
}

function isMirrored({ there, back }: Meeting): boolean {
  const scoresOf = (cell: Cell): (number | string)[][] =>
    required(resultsIn(cell)).map((one) =>
      required(splitScores(one)).map((text) => parseThirds(text, 'points') ?? text),
    );
  return (
    String(scoresOf(there.cell)) === String(scoresOf(back.cell).map((one) => one.toReversed()))
  );
}

/** The same words in both places say neither who won nor that there were two matches. */
function playedTwice(differing: readonly Meeting[], findings: Findings): boolean {
  if (differing.every(({ there, back }) => there.cell.text === back.cell.text)) return false;
  findings.notice('exchange.notices.home-and-away');
  return true;
}

function refuseDiffering({ there, back }: Meeting): never {
  const other = `${columnLetters(there.cell.column)}${there.cell.row}`;
  refuseCell('exchange.not-mirrored', back.cell, { other, otherValue: shortened(there.cell.text) });
}
