import { formatCell, type TableCell } from '#engine/exchange/vocabulary';
import { isolateNames } from '#engine/text';
import type { Translator } from '#language/translator';
import type { Report, Section } from '../reports/report';
import styles from './page.css?raw';

/** Nothing can run in the page, and nothing can be loaded into it. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

/** One page that needs no other file. */
export function toHtml({ title, subtitle, sections }: Report, words: Translator): string {
  return `<!doctype html>
<html lang="${words.language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<style>${styles}</style>
</head>
<body>
<header><h1>${escaped(title)}</h1><p>${escaped(subtitle)}</p></header>
<main>
${sections.map((section) => sectionHtml(section, words)).join('\n')}
</main>
</body>
</html>
`;
}

function sectionHtml(section: Section, { number }: Translator): string {
  const { title, headings, rows, nameColumn, note } = section;
  const isFigure = (cell: TableCell | undefined): boolean =>
    cell !== null && typeof cell !== 'string';
  const classes = headings.map((_, column) =>
    rows.some((cells) => isFigure(cells[column])) ? ' class="figure"' : '',
  );
  const head = headings.map(
    (text, column) => `<th scope="col"${classes[column]}>${escaped(text)}</th>`,
  );
  const cellHtml = (cell: TableCell, column: number): string => {
    const text = escaped(formatCell(cell, number));
    return column === nameColumn
      ? `<th scope="row">${text}</th>`
      : `<td${classes[column]}>${text}</td>`;
  };

  return `<section>
<h2>${escaped(title)}</h2>
<div><table>
<thead><tr>${head.join('')}</tr></thead>
<tbody>
${rows.map((cells) => `<tr>${cells.map(cellHtml).join('')}</tr>`).join('\n')}
</tbody>
</table></div>${note ? `\n<p>${escaped(note)}</p>` : ''}
</section>`;
}

export function escaped(text: string): string {
  return isolateNames(text).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
