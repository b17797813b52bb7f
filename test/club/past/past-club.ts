import { WRITERS } from '#club/exchange/writing/formats';
import { finalOrderView, saveFinalOrder } from '#club/past/final-orders';
import { withPeople } from '#club/seasons/competitor-labels';
import { rollOfHonour } from '#club/seasons/honours';
import { listSeasons } from '#club/seasons/lookup';
import { seasonView } from '#club/seasons/view';
import { transact } from '#club/transaction';
import { translatorFor } from '#language/translator';
import { formatsOf } from '#language/vocabulary';
import { idOf } from '#test/club/seasons/season-club';

/** Sides from first place down, as `AB CD`. `2EF` gives a place, and `Faro=AB` a team's name. */
export function typeNight(club, order: string, details = {}, confirmed = false) {
  const save = () => {
    const sides = order
      .split(' ')
      .filter(Boolean)
      .map((side, index) => {
        const [, place, teamName = null, letters] = /^(\d*)(?:(\w+)=)?(\w*)$/.exec(side);
        const personIds = [...letters].map((letter) => idOf(club, letter));
        return { place: Number(place) || index + 1, teamName, personIds, points: null };
      });
    const heading = { tournamentId: null, name: order, date: '2027-01-08', fieldSize: null };
    return saveFinalOrder(club, { ...heading, game: 'tresette', sides, ...details });
  };
  return { tournamentId: transact(club, save, { confirmed }) };
}

/** `Natale 1987: 1 Ada / Bice 8, 2 Ciro / Dino`, for each tournament that has only its order. */
export function finalOrdersOf(club) {
  const query = 'SELECT DISTINCT tournament_id FROM entrants WHERE final_place ORDER BY 1';
  const ids = club.db.$client.prepare(query).pluck().all();
  return ids.map((tournamentId) => {
    const { name, date, rows } = finalOrderView(club, { tournamentId });
    const places = rows.map((row) => `${row.place} ${withPeople(row)} ${row.points ?? ''}`.trim());
    return `${name}${date ? ` ${date}` : ''}: ${places.join(', ')}`;
  });
}

export const rollOf = (club) =>
  rollOfHonour(club).map(({ year, title, label }) => `${year} ${title}: ${label}`);

/** `2015 [2015-01-09, Natale]: 1 Ada 16 (10 6), 2 Bice 6 (- 6)`, for each season. */
export function seasonsOf(club) {
  return listSeasons(club).map(({ id }) => {
    const { name, nights, rows } = seasonView(club, { seasonId: id }, formatsOf('en'));
    const lines = rows.map((row) => {
      const cells = nights.map(
        (_, at) => row.cells.find(({ night }) => night === at)?.points ?? '-',
      );
      return `${row.rank} ${withPeople(row)} ${row.points} (${cells.join(' ')})`;
    });
    const headings = nights.map((night) => [night.date, night.name].filter(Boolean).join(' '));
    return `${name} [${headings.join(', ')}]: ${lines.join(', ')}`;
  });
}

/** The last word of each notice's key, and each question's topic after a `?`. */
export const remarksOf = ({ notices, questions }) => [
  ...notices.map(({ key }) => key.split('.').at(-1)),
  ...questions.map(({ topic }) => `?${topic}`),
];

/** `{ Natale: 'Pos;Nome\n1;Ada' }` as a workbook. */
export function workbookOf(sheets: Record<string, string>) {
  const tables = Object.entries(sheets).map(([title, text]) => {
    const [headings, ...rows] = text.split('\n').map((line) => line.split(';'));
    return { title, headings, rows };
  });
  return WRITERS.xlsx({ tables }, translatorFor('en'));
}
