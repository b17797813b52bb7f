// What the columns of the sides leave open.
import { columnLetters } from '#engine/exchange/vocabulary';
import { message, type Message } from '#engine/refusal';
import type { Findings } from '../reading/findings';
import { shortened } from '../reading/grid';
import type { Layout } from '../reading/layout';
import { mentions, WORDS } from '../reading/words';

/** `21-14` gives the home side's score first, but where the guests' column is first, it may not. */
export function isSecondSideFirst(layout: Layout, findings: Findings): boolean {
  const [first, second] = [layout.roles.indexOf('side-a'), layout.roles.indexOf('side-b')];
  if (second < 0 || first < second || !layout.roles.includes('result')) return false;
  const label = (column: number): Message =>
    message('exchange.questions.order.first', {
      column: shortened(layout.headings?.cells[column] || columnLetters(column)),
    });
  const answer = findings.ask({
    topic: 'order',
    subject: '',
    text: message('exchange.questions.order.text'),
    options: [
      { value: 'a', label: label(first) },
      { value: 'b', label: label(second) },
    ],
    answer: 'a',
    isPressing: true,
  });
  return answer === 'b';
}

/** Under `Pair`, `Rossi, Bianchi` is likely two people, though `Rossi, Mario` is one. */
export function commasJoinPeople({ roles, headings, rows }: Layout, findings: Findings): boolean {
  const column = roles.indexOf('side-a');
  if (!mentions(headings?.cells[column] ?? '', WORDS.team)) return false;
  const joined = rows.filter(({ cells }) =>
    /^[^/]*\p{L}\.?, \p{L}[^/]*$/u.test(cells[column] ?? ''),
  );
  const [first] = joined;
  if (!first || joined.length <= rows.length / 2) return false;
  const answer = findings.ask({
    topic: 'commas',
    subject: '',
    text: message('exchange.questions.commas.text', {
      row: first.number,
      value: shortened(first.cells[column] ?? ''),
    }),
    options: [
      { value: 'one', label: message('exchange.questions.commas.one') },
      { value: 'several', label: message('exchange.questions.commas.several') },
    ],
    answer: 'one',
    isPressing: true,
  });
  return answer === 'several';
}
