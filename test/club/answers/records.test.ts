import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { clubRecords } from '#club/answers/records';
import { rebuildCaches } from '#club/caches';
import { finalScore } from '#engine/records/vocabulary';
import { Tally } from '#engine/records/tally';
import { openTestClub, run } from '#test/support/club';
import { stopTimers } from '#test/support/files';
import { tempFolder } from '#test/support/folders';
import { clubWithHistory } from './history';

stopTimers();

const lines = ({ leaders, more }, describe = ({ name, count }) => `${name} ${count}`) => [
  ...leaders.map((row) => `${row.rank} ${describe(row)}`),
  ...(more > 0 ? [`+${more}`] : []),
];
/** From the facts alone, in a copy of the file. */
function afresh(file) {
  const copy = path.join(tempFolder(), 'copy.circolo');
  fs.copyFileSync(file, copy);
  const club = openTestClub(copy);
  rebuildCaches(club);
  return clubRecords(club);
}
const honour = (year, title, winners) => ({ honourId: null, year, title, winners });

describe('the club’s records', () => {
  it('count finished tournaments, and the roll of honour', async () => {
    const { send, ids, knockout, second, third } = await clubWithHistory();
    await knockout('Under way', '2026-01-09', ['GH', 'AB', 'CD', 'EF'], [['21–0', '21–0']]);
    for (const year of [2021, 2022]) {
      await send('seasons.saveHonour', honour(year, 'Campionato', [{ personId: ids.A }]));
    }
    await send(
      'seasons.saveHonour',
      honour(1990, 'Campionato', [{ personId: null, name: 'Zeno' }]),
    );
    await send('seasons.saveHonour', honour(1989, 'Campionato', [{ personId: null, name: '…' }]));
    const records = await send('answers.records');

    expect(lines(records.titles)).toEqual(['1 Ada 2', '2 Zeno 1']);
    expect(lines(records.nightsWon)).toEqual(['1 Ada 2', '1 Bice 2', '3 Elsa 1', '3 Febo 1']);
    expect(lines(records.nights)).toEqual([
      '1 Ada 3',
      '1 Bice 3',
      '1 Gina 3',
      '1 Hugo 3',
      '5 Ciro 2',
      '+3',
    ]);
    expect(
      lines(records.matchesWon, ({ name, count, played }) => `${name} ${count}/${played}`),
    ).toEqual(['1 Ada 3/4', '2 Bice 2/3', '2 Ciro 2/4', '2 Elsa 2/3', '2 Febo 2/3']);
    expect(
      lines(records.runs, ({ name, count, from, to }) => `${name} ${count} ${from} ${to}`),
    ).toEqual([
      '1 Ada 3 2024-12-20 2025-12-19',
      '2 Bice 2 2024-12-20 2024-12-20',
      '2 Elsa 2 2025-12-19 2025-12-19',
      '2 Febo 2 2025-12-19 2025-12-19',
    ]);
    const pair = ({ people, nightsWon, won, played }) =>
      `${people.map(({ name }) => name[0]).join('')} ${nightsWon} ${won}/${played}`;
    expect(lines(records.partnerships, pair)).toEqual([
      '1 AB 2 2/2',
      '2 EF 1 2/3',
      '3 CD 0 1/2',
      '3 AC 0 1/2',
    ]);
    expect(
      lines(
        records.finals,
        (final) => `${final.sides[0].name} ${finalScore(final)} ${final.matchId}`,
      ),
    ).toEqual([`1 Ada / Bice 21–20 ${second.matchId}`, `2 Elsa / Febo 21–11 ${third.matchId}`]);
    expect(records.totals).toEqual({ nights: 3, people: 8, matches: 6 });
  });

  it('follow each change to the past, and are not counted again for tonight’s results', async () => {
    const { file, send, ids, knockout, finalOrder, first, second, third } = await clubWithHistory();
    const other = await send('members.add', { name: 'Adda' });
    ids.X = other;
    const changes = {
      corrected: () => finalOrder('Coppa', '2023', ['XH', 'AD'], first),
      merged: () => send('members.merge', { personId: ids.E, duplicateId: other }),
      undone: () => send('history.undo'),
      renamed: () => send('members.rename', { personId: ids.A, name: 'Adele', nickname: null }),
      redated: () =>
        send('past.retitle', { tournamentId: first, name: 'Coppa', date: '2025-01-02' }),
      reopened: () => send('tournaments.reopen', { tournamentId: third.tournamentId }),
      finished: () => send('tournaments.finish', { tournamentId: third.tournamentId }),
      deleted: () => send('tournaments.delete', { tournamentId: second.tournamentId }),
    };
    let before = await send('answers.records');
    for (const [name, change] of Object.entries(changes)) {
      await change();
      const after = await send('answers.records');
      expect(after, name).not.toEqual(before);
      expect(after, name).toEqual(afresh(file));
      before = after;
    }

    const counting = vi.spyOn(Tally.prototype, 'add');
    await knockout('Tonight', '2026-01-09', ['GH', 'AB', 'CD', 'EF'], [['21–0', '21–0']]);
    expect(await send('answers.records')).toEqual(before);
    expect(counting).not.toHaveBeenCalled();
  });
});

it('counts a finished match for whoever is then said to have sat there', async () => {
  const { file, ids, second } = await clubWithHistory();
  const club = openTestClub(file);
  const before = clubRecords(club);
  const seat = `UPDATE players SET person_id = ${ids.G} WHERE person_id = ${ids.A}
    AND side_id IN (SELECT id FROM sides WHERE match_id = ${second.matchId})`;
  run(club, () => club.db.$client.exec(seat));
  expect(clubRecords(club).matchesWon).not.toEqual(before.matchesWon);
  expect(clubRecords(club)).toEqual(afresh(file));
});

describe('a trophy', () => {
  it('says the game of each edition, where they differ', async () => {
    const { send, ids } = await clubWithHistory();
    const games = async () =>
      (await send('answers.trophy', { key: 'coppadinatale' })).winners.map(({ game }) => game);
    expect(await games()).toEqual([null, null, null]);
    await send('past.saveFinalOrder', {
      ...{
        tournamentId: null,
        name: 'Coppa di Natale',
        date: '2022',
        game: 'truco',
        fieldSize: null,
      },
      sides: [ids.A, ids.B].map((id, at) => ({
        place: at + 1,
        teamName: null,
        points: null,
        personIds: [id],
      })),
    });
    expect(await games()).toEqual(['tresette', 'tresette', 'tresette', 'truco']);
  });

  it('gathers the tournaments and the lines of the roll that bear its name, each year once', async () => {
    const { send, ids, finalOrder, first } = await clubWithHistory();
    const names = (...all) => all.map((name) => ({ personId: null, name }));
    await send(
      'seasons.saveHonour',
      honour(1999, 'Coppa di Natale 1999', [{ personId: ids.A }, ...names('Zeno')]),
    );
    await send('seasons.saveHonour', honour(2023, 'Coppa di Natale', names('Bice', 'Ada')));
    await finalOrder('Played once', '2020', ['CD']);
    await send('seasons.saveHonour', honour(2024, 'Coppa di Natale', names('Ada / Bice')));
    await send('seasons.saveHonour', honour(2025, 'Coppa di natale', names('Elsa')));

    const [trophy, ...others] = await send('answers.trophies');
    expect([trophy, others]).toMatchObject([
      { name: 'Coppa di natale', firstYear: 1999, lastYear: 2025 },
      [],
    ]);
    const { winners, holders } = await send('answers.trophy', { key: trophy.key });
    expect(winners.map(({ year, label }) => `${year} ${label}`)).toEqual([
      '2025 Elsa / Febo',
      '2024 Ada / Bice',
      '2023 Ada / Bice',
      '1999 Ada / Zeno',
    ]);
    expect(winners[2].tournamentId).toBe(first);
    expect(lines(holders)).toEqual(['1 Ada 3', '2 Bice 2', '3 Zeno 1', '3 Elsa 1', '3 Febo 1']);
  });
});
