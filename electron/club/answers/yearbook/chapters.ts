import { FULL_WEIGHT } from '#engine/league/vocabulary';
import { sum, tiersBy } from '#engine/lists';
import { finalScore } from '#engine/records/vocabulary';
import type { Translator } from '#language/translator';
import { withPeople } from '../../seasons/competitor-labels';
import type { SeasonRow } from '../../seasons/view';
import type { Leaders } from '../records';
import type { BookNight, Yearbook } from './contents';
import { markup, type Markup } from './markup';
import { race } from './race';

/** A picture as the page holds it. */
export interface Plate {
  readonly source: string;
  readonly caption: string;
  /** Its width over its height. */
  readonly shape: number;
}

export interface Book extends Yearbook {
  readonly words: Translator;
  /** By the picture's id. One that is missing from the file has none. */
  readonly plates: ReadonlyMap<number, Plate>;
}

/** More would not fit beside the names on A4. */
const MOST_NIGHT_COLUMNS = 14;
/** So that the records share the champion's page. */
const MOST_HOLDERS = 4;
/** The most that the shapes in a row of pictures add up to, which makes it 42 mm high. */
const ROW_SHAPE = 4.2;

/** Coins, cups, swords and clubs, as the corners of the app's cards show them. */
const SUITS = [
  'M0-28a28 28 0 1 0 0 56a28 28 0 1 0 0-56ZM0-20a20 20 0 1 0 0 40a20 20 0 1 0 0-40ZM0-17L5-5L17 0L5 5L0 17L-5 5L-17 0L-5-5Z',
  'M-24-28H24C24-8 16 2 5 5V16C7 21 17 21 18 29H-18C-17 21-7 21-5 16V5C-16 2-24-8-24-28Z',
  'M29-29L25-12L-1 12L8 21L2 27L-9 16L-22 30L-30 22L-16 9L-27-2L-21-8L-12 1L12-25Z',
  'M-27 22L-10-1L-15-12L-8-15L-4-9L5-23C16-38 37-19 24-6L13 2L20 8L15 14L5 7L-20 29Q-28 30-27 22Z',
];
const ORNAMENT = markup`<svg class="suits" viewBox="-40 -36 350 72" aria-hidden="true">${SUITS.map(
  (path, index) =>
    markup`<path d="${path}" fill-rule="evenodd" transform="translate(${90 * index})"/>`,
)}</svg>`;

const dotted = (parts: readonly (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' · ');

export function cover({ clubName, season, nights, plates, words: { t, date } }: Book): Markup {
  const all = nights
    .toReversed()
    .flatMap((night) => night.pictures.flatMap(({ id }) => plates.get(id) ?? []));
  const plate = all.find(({ shape }) => shape > 1) ?? all[0];
  return markup`<header class="cover"><div>
    <p class="club">${clubName}</p>
    ${ORNAMENT}
    <h1><small>${t('answers.yearbook.title')}</small>${season.name}</h1>
    ${plate && markup`<img src="${plate.source}" alt="${plate.caption}">`}
    <p>${[...new Set([season.firstDate, season.lastDate])].map((day) => date(day)).join(' – ')}</p>
  </div></header>`;
}

export function champions(book: Book): Markup {
  const { season, honour, records, words } = book;
  const { t, number } = words;
  const namesOf = (rows: readonly SeasonRow[]): string[] => rows.map(withPeople);
  const tiers = tiersBy(
    season.rows.filter(({ rank }) => rank <= 3),
    ({ rank }) => -rank,
  );
  const [first = [], ...others] = tiers;
  const pointsOf = ([row]: readonly SeasonRow[]): string =>
    t('exchange.report.points', { points: number(row?.points ?? 0), count: row?.points ?? 0 });

  // After a play-off the roll names other winners than the table does.
  const crowned = honour?.sides.flatMap((side) =>
    season.ranks === 'members' ? side.people.map(({ name }) => name) : withPeople(side),
  );
  const names = crowned ?? namesOf(first);
  const isByTable = String(names.toSorted()) === String(namesOf(first).sort());
  const behind = (isByTable ? others : tiers)
    .map((tier) => tier.filter((row) => !names.includes(withPeople(row))))
    .filter((tier) => tier.length > 0);
  const wins =
    first.length === 1 ? (first[0]?.cells.filter(({ place }) => place === 1).length ?? 0) : 0;
  const figures = [
    ['nights', season.nights.length],
    [
      'people',
      Math.max(
        records.totals.people,
        new Set(season.rows.flatMap(({ people }) => people.map(({ personId }) => personId))).size,
      ),
    ],
    // Those of a night that only the season's table knows would be missing.
    [
      'matches',
      records.totals.nights < season.nights.filter(({ state }) => state === 'finished').length
        ? 0
        : records.totals.matches,
    ],
  ] as const;

  return markup`<section class="chapter">
    <h2>${t(`answers.yearbook.${season.closedOn ? 'champions' : 'leaders'}`, { count: names.length })}</h2>
    <div class="champion">
      ${ORNAMENT}
      ${names.map((name) => markup`<p class="name">${name}</p>`)}
      ${isByTable && markup`<p>${dotted([pointsOf(first), wins > 0 && t('answers.records.nightsTogether', { count: wins })])}</p>`}
    </div>
    <div class="behind">${behind.map(
      (tier) => markup`<div>${isByTable && medal(tier[0]?.rank ?? 0)}
        ${namesOf(tier).map((name) => markup`<p class="name">${name}</p>`)}<p>${pointsOf(tier)}</p></div>`,
    )}</div>
    <div class="figures">${figures.map(
      ([what, count]) =>
        count > 0 &&
        markup`<p><b>${number(count)}</b>${t(`answers.yearbook.figures.${what}`, { count })}</p>`,
    )}</div>
  </section>`;
}

export function records({ records: all, words: { t, number, date } }: Book): Markup | false {
  const card = <Row>(
    key: KeyUnder<'answers.records.titles'>,
    { leaders, more }: Leaders<Row>,
    describe: (row: Row) => readonly [name: string | Markup, figure: string, detail?: string],
  ): Markup | false => {
    const tied = leaders.filter(({ rank }) => rank === 1);
    const holders = tied.slice(0, key === 'partnerships' ? 2 : MOST_HOLDERS);
    const [first] = holders;
    if (!first) return false;
    const level = tied.length - holders.length + (tied.length === leaders.length ? more : 0);
    return markup`<div class="record">
      <h3>${t(`answers.records.titles.${key}`)}</h3>
      <b>${describe(first)[1]}</b>
      ${holders.map((row) => markup`<p>${describe(row)[0]}</p>`)}
      <small>${holders.length === 1 ? describe(first)[2] : level > 0 && t('answers.records.more', { count: level })}</small>
    </div>`;
  };
  const counted = ({ name, count }: { name: string; count: number }) =>
    [name, number(count)] as const;

  const cards = [
    card('nightsWon', all.nightsWon, counted),
    card('matchesWon', all.matchesWon, (row) => [
      ...counted(row),
      t('answers.records.ofPlayed', { count: row.played }),
    ]),
    card('nights', all.nights, counted),
    card('runs', all.runs, (row) => [
      ...counted(row),
      [...new Set([row.from, row.to])].flatMap((day) => (day ? date(day) : [])).join(' – '),
    ]),
    card('partnerships', all.partnerships, ({ people, nightsWon, won, played }) => [
      markup`${people[0]?.name} /<br>${people[1]?.name}`,
      number(nightsWon || won),
      dotted([
        nightsWon > 0 && t('answers.records.nightsTogether', { count: nightsWon }),
        played > 0 && t('answers.records.wonOf', { count: won, played }),
      ]),
    ]),
    card('finals', { ...all.finals, leaders: all.finals.leaders.slice(0, 1), more: 0 }, (final) => [
      markup`${final.sides[0]?.name}<span>${t('answers.yearbook.beat', { name: final.sides[1]?.name ?? '' })}</span>`,
      finalScore(final),
      final.name,
    ]),
  ];
  return (
    cards.some(Boolean) &&
    markup`<section class="together"><h2>${t('answers.yearbook.records')}</h2><div class="records">${cards}</div></section>`
  );
}

export function table({ season, words: { t, number } }: Book): Markup {
  const { nights, rows, scheme, closedOn, asWritten, ranks } = season;
  const hasColumns = nights.length <= MOST_NIGHT_COLUMNS;
  const summary = ['played', 'won', 'podiums'] as const;
  const cellsOf = ({ cells }: SeasonRow): Markup[] => {
    if (!hasColumns) {
      const within = (last: number): number =>
        cells.filter(({ place }) => place > 0 && place <= last).length;
      return [cells.length, within(1), within(3)].map((count) => markup`<td>${count || ''}</td>`);
    }
    return nights.map((_, index) => {
      const cell = cells.find(({ night }) => night === index);
      const points = cell && number(cell.points);
      return markup`<td class="${cell?.place === 1 && 'won'}">${cell?.dropped ? markup`<s>${points}</s>` : points}</td>`;
    });
  };
  const key = [
    hasColumns && nights.length > 0 && t('answers.yearbook.columns'),
    !asWritten &&
      scheme.scale.length > 0 &&
      t('seasons.key.scale', { scale: scheme.scale.map((each) => number(each)).join(' · ') }),
    !asWritten &&
      scheme.attendance > 0 &&
      t('seasons.key.attendance', { points: number(scheme.attendance) }),
    scheme.bestNights &&
      `${t('seasons.bestCount', { count: scheme.bestNights }).replace(/^./, (first) => first.toUpperCase())}.`,
    hasColumns &&
      rows.some(({ cells }) => cells.some(({ dropped }) => dropped)) &&
      t('seasons.key.dropped'),
  ];
  return markup`<section class="chapter">
    <h2>${t(closedOn ? 'exchange.report.finalStandings' : 'exchange.report.standings')}</h2>
    <div class="wide"><table class="table">
      <thead><tr><th class="rank">#</th><th class="who">${t(`seasons.row.${ranks}`)}</th><th>${t('seasons.points')}</th>
      ${hasColumns ? nights.map((_, index) => markup`<th>${index + 1}</th>`) : summary.map((each) => markup`<th>${t(`answers.yearbook.summary.${each}`)}</th>`)}</tr></thead>
      <tbody>${rows.map(
        (row) => markup`<tr class="${row.rank <= 3 && 'top'}"><td class="rank">${row.rank}</td>
          <th class="who" scope="row">${row.name}</th><td class="points">${number(row.points)}</td>${cellsOf(row)}</tr>`,
      )}</tbody>
    </table></div>
    <p class="key">${key.filter(Boolean).join(' ')}</p>
  </section>`;
}

export function nights(book: Book): Markup | false {
  return (
    book.nights.length > 0 &&
    markup`<section class="chapter"><h2>${book.words.t('answers.yearbook.nights')}</h2>
      ${race(book.season, book.words)}${book.nights.map((each, index) => night(book, each, index))}</section>`
  );
}

function night(book: Book, shown: BookNight, index: number): Markup {
  const { t, date, number } = book.words;
  const weight = book.season.nights[index]?.weight ?? FULL_WEIGHT;
  const [first, ...rest] = rowsOf(shown.pictures.flatMap(({ id }) => book.plates.get(id) ?? []));
  const facts = dotted([
    shown.entrants !== null && t('answers.yearbook.entrants', { count: shown.entrants }),
    shown.final && t('answers.yearbook.final', { score: finalScore(shown.final) }),
    weight !== FULL_WEIGHT && `${t('seasons.points')} ×${number(weight / FULL_WEIGHT)}`,
    !shown.isFinished && t('answers.yearbook.underWay'),
  ]);
  return markup`<article class="night"><div class="together"><div class="result">
    <span class="number">${index + 1}</span>
    <div><h3>${shown.name}</h3><p>${shown.date && date(shown.date, 'long')}</p><p>${facts}</p></div>
    <ol>${tiersBy(shown.podium, ({ place }) => -place).map(
      (tier) =>
        markup`<li>${medal(tier[0]?.place ?? 0)}<span>${tier.map((side) => markup`<span>${withPeople(side)}</span>`)}</span></li>`,
    )}</ol>
  </div>${first}</div>${rest}</article>`;
}

/** The pictures of a row are of one height, and none is cropped. */
function rowsOf(plates: readonly Plate[]): Markup[] {
  const shapeOf = (row: readonly Plate[]): number => sum(row.map(({ shape }) => shape));
  const evenShare = shapeOf(plates) / Math.ceil(shapeOf(plates) / ROW_SHAPE);
  const rowOf = ({ shape }: Plate, at: number): number =>
    Math.floor((shapeOf(plates.slice(0, at)) + shape / 2) / evenShare);
  const rows = [...Map.groupBy(plates, rowOf).values()];
  return rows.map(
    (row) =>
      markup`<div class="plates" style="--shape: ${shapeOf(row).toFixed(3)}">${row.map(
        ({ source, caption, shape }) => markup`<figure style="flex: ${(100 * shape).toFixed(1)}">
        <img src="${source}" alt="${caption}">${caption && markup`<figcaption>${caption}</figcaption>`}</figure>`,
      )}</div>`,
  );
}

export function roll({ roll: lines, honour, words: { t } }: Book): Markup | false {
  return (
    lines.some((line) => line !== honour) &&
    markup`<section class="together board">${ORNAMENT}<h2>${t('seasons.honours.title')}</h2>
    <table class="roll">${lines.map(
      (line, index) =>
        markup`<tr class="${line === honour && 'own'}"><td>${line.year !== lines[index - 1]?.year && line.year}</td>
          <th scope="row">${line.label}</th><td>${line.title}</td></tr>`,
    )}</table></section>`
  );
}

function medal(place: number): Markup {
  return markup`<span class="medal place-${place}">${place}</span>`;
}
