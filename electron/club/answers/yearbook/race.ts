// The leaders' points after each night, as a drawing.
import { range } from '#engine/lists';
import type { Translator } from '#language/translator';
import type { SeasonView } from '../../seasons/view';
import { markup, type Markup } from './markup';

const FEWEST_NIGHTS = 3;
const MOST_NUMBERED = 16;
/** The suits' colours and the ink's, each with a dash of its own for a printer without colour. */
const PENS = [
  ['#24603f', 'none'],
  ['#a32a22', '9 4'],
  ['#1f4e86', '2 5'],
  ['#8a6000', '12 4 2 4'],
  ['#5f5240', '5 5'],
];
const PLOT = { width: 450, height: 170, labelGap: 19, longestName: 30 };

export function race(season: SeasonView, { t, number }: Translator): Markup | false {
  const lines = season.race.slice(0, PENS.length);
  const nights = season.nights.length;
  const all = lines.flatMap(({ totals }) => totals);
  const [least, most] = [Math.min(0, ...all), Math.max(0, ...all)];
  // A spreadsheet's totals need not be the sums of its nights.
  const addsUp = lines.every(({ totals }, at) => totals.at(-1) === season.rows[at]?.points);
  if (nights < FEWEST_NIGHTS || most === least || !addsUp) return false;

  const across = (night: number): string => ((PLOT.width * night) / nights).toFixed(1);
  const down = (points: number): number => (PLOT.height * (most - points)) / (most - least);
  let lastLabel = -Infinity;
  const drawn = lines.map(({ name, totals }, index) => {
    const [colour, dash] = PENS[index] ?? [];
    const total = totals.at(-1) ?? 0;
    const points = [0, ...totals].map((each, at) => `${across(at)},${down(each).toFixed(1)}`);
    lastLabel = Math.max(down(total), lastLabel + PLOT.labelGap);
    return markup`<g color="${colour}">
      <polyline points="${points.join(' ')}" stroke-dasharray="${dash}"/>
      <path d="M${points.at(-1)}L${PLOT.width + 16},${lastLabel.toFixed(1)}"/>
      <text x="${PLOT.width + 20}" y="${lastLabel.toFixed(1)}"><tspan>${number(total)}</tspan> ${shortened(name)}</text></g>`;
  });
  const step = Math.ceil(nights / MOST_NUMBERED);
  const rules = range(Math.floor(nights / step)).map((at) => {
    const x = across((at + 1) * step);
    return markup`<line x1="${x}" x2="${x}" y2="${PLOT.height}"/><text x="${x}" y="${PLOT.height + 13}" text-anchor="middle">${(at + 1) * step}</text>`;
  });
  return markup`<figure class="race together"><figcaption>${t('seasons.raceCaption')}</figcaption>
    <svg viewBox="-3 -12 700 ${PLOT.height + 36}" role="img" aria-label="${t('seasons.views.race')}">
    <line x2="${PLOT.width}" y1="${down(0)}" y2="${down(0)}"/>${rules}${drawn.toReversed()}</svg></figure>`;
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > PLOT.longestName
    ? `${letters.slice(0, PLOT.longestName - 1).join('')}…`
    : name;
}
