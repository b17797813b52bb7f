import { expect, it } from 'vitest';
import { playOf } from '#engine/records/night';
import { Tally } from '#engine/records/tally';
import { trophyNames } from '#engine/records/trophy-name';

it.each([
  ['12° Trofeo del Campanile 1987', 'Trofeo del Campanile'],
  ['XII edizione del Memorial Gino Bassi', 'Memorial Gino Bassi'],
  ['Copa de Otoño – 3ª edición (2019/20)', 'Copa de Otoño'],
  ['21st Winter Cup ’98', 'Winter Cup'],
  ['5. Herbstturnier 2021', 'Herbstturnier'],
  ['Coppa dei 40 Ladroni', 'Coppa dei 40 Ladroni'],
  ['Il Gran Premio', 'Il Gran Premio'],
  ['1987/88', ''],
])('takes %s for an edition of “%s”', (name, trophy) => {
  expect(trophyNames([{ title: name, year: 2020 }])(name)).toBe(trophy);
});

it.each([
  [['Trofeo dei 3 Assi'], ['Trofeo dei 3 Assi']],
  [
    ['Coppa 1 Maggio', 'Coppa 25 Aprile'],
    ['Coppa 1 Maggio', 'Coppa 25 Aprile'],
  ],
  [
    ['7 Bello', 'Trofeo Pio XII'],
    ['7 Bello', 'Trofeo Pio XII'],
  ],
  [
    ['Divisione I', 'Divisione II'],
    ['Divisione I', 'Divisione II'],
  ],
  [[3, 10, 17, 24].map((day) => `Noche del ${day} de enero de`), Array(4).fill(undefined)],
])('takes %j, each in two years, for %j', (names, trophies) => {
  const all = [2025, 2026].flatMap((year) =>
    names.map((name) => ({ title: `${name} ${year}`, year })),
  );
  expect(all.map(({ title }) => trophyNames(all)(title))).toEqual([...trophies, ...trophies]);
});

/** Person 1 against person 2: `W` or `L`, each on the night's day unless it gives its own. */
const night = (date, results, more = {}) => ({
  ...{ tournamentId: 1, date, winners: [], ranked: [], ...more },
  contests: results
    .split(' ')
    .filter(Boolean)
    .map(([result, ...day]) => ({
      date: day.join('') || date,
      id: 1,
      sides: [1, 2].map((id) => ({ people: [id], place: result === 'W' ? id : 3 - id })),
    })),
});

it.each([
  ['goes on from night to night', [night('2020-01-03', 'L W W'), night('2020-01-10', 'W L W')], 3],
  [
    'is broken by a league’s fixture between two nights',
    [night('2020-01-01', 'L2020-01-05'), night('2020-01-03', 'W W'), night('2020-01-10', 'W')],
    2,
  ],
  [
    'is broken by a night of unknown matches that was not won',
    [
      night('2020-01-03', 'W W'),
      night('2020-01-05', '', { ranked: [1] }),
      night('2020-01-10', 'W'),
    ],
    2,
  ],
  [
    'does not join a night that has only a year',
    [night('2020', 'W W'), night('2020-01-03', 'W')],
    2,
  ],
])('a run of wins %s', (_, nights, length) => {
  const tally = new Tally();
  for (const each of nights) tally.add(each, { ...each, ...playOf(each.contests) });
  expect(tally.finish().people.get(1).bestRun.length).toBe(length);
});
