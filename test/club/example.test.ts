import path from 'node:path';
import { expect, it } from 'vitest';
import { checkFile } from '#club/check';
import { detailsOf } from '#club/club-file';
import { createExample } from '#club/example/example';
import { unpaidMembers } from '#club/members/register';
import { finalOrderView } from '#club/past/final-orders';
import { profileOf } from '#club/profiles/profile';
import { listRegulations } from '#club/regulations/kept';
import { rollOfHonour } from '#club/seasons/honours';
import { listSeasons } from '#club/seasons/lookup';
import { seasonView } from '#club/seasons/view';
import { fixturesDue } from '#club/tournaments/fixtures';
import { sourcesOf } from '#club/tournaments/origins';
import { matchesOf } from '#club/tournaments/progress';
import { readTournament } from '#club/tournaments/stored';
import { prizesView } from '#club/tournaments/views/prizes';
import { formatsOf } from '#language/vocabulary';
import { openTestClub } from '#test/support/club';
import { tempFolder } from '#test/support/folders';

const ENGLISH = formatsOf('en');

it('makes three seasons up to tonight, with an evening and a league under way', async () => {
  const file = path.join(tempFolder(), 'example.circolo');
  createExample(file, 'Example', new Date(2027, 0, 15, 21));
  checkFile(file);
  const club = openTestClub(file);
  expect(detailsOf(club).kind).toBe('example');

  const seasons = listSeasons(club).map(({ id }) => seasonView(club, { seasonId: id }, ENGLISH));
  expect(seasons.map(({ name, closedOn, nights }) => [name, !!closedOn, nights.length])).toEqual([
    ['Sociale 2026/27', false, 9],
    ['Truco 2026/27', false, 3],
    ['Sociale 2025/26', true, 8],
    ['Sociale 2024/25', true, 8],
  ]);
  expect(seasons[0].nights.filter(({ state }) => state === 'playing')).toMatchObject([
    { kind: 'league' },
    { kind: 'evening', date: '2027-01-15' },
  ]);
  expect(rollOfHonour(club).map(({ year }) => year)).toEqual([2026, 2025, 2024, 2023, 2022]);

  const name = 'Trofeo del Prosciutto';
  expect(listRegulations(club, { kind: 'evening' }).kept).toMatchObject([{ name }]);
  const { tournamentId } = seasons[0].nights.find((night) => night.name === name);
  const { lists, named, cash } = prizesView(club, { tournamentId });
  expect(lists[0].awards.map(({ entrant }) => entrant?.name)).not.toContain(undefined);
  expect(named[0].name).not.toBeNull();
  expect(cash.owingCents).toBe(0);
  expect(cash.leftCents).toBeGreaterThan(0);

  const past = club.db.$client.prepare('SELECT id, name FROM tournaments').all();
  const refOf = (title) => ({ tournamentId: past.find((each) => each.name === title).id });
  expect(finalOrderView(club, refOf(`${name} 2021`)).rows).toHaveLength(3);
  expect(sourcesOf(club, refOf('Briscolata, finale').tournamentId)[0].taken).toHaveLength(4);
  const squads = readTournament(club, refOf('Scopone dei Rioni').tournamentId);
  const seated = matchesOf(squads.stages[0]).flatMap(({ sides }) => sides);
  expect(seated.map(({ players }) => players.length).filter(Boolean)).toEqual([2, 2, 2, 2, 2, 2]);
  expect(readTournament(club, refOf('Copa Vale Cuatro').tournamentId).entrantSize).toBe(3);
  expect(unpaidMembers(club, 2027).size).toBe(3);

  const due = fixturesDue(club);
  expect(due.filter(({ overdue }) => overdue)).toHaveLength(1);
  expect(due.filter(({ postponed }) => postponed)).toHaveLength(1);
  const [record] = profileOf(club, seasons[0].rows[0]).games;
  expect(record.won).toBeGreaterThan(record.lost);
  expect(record.declarations).toBeGreaterThan(0);
}, 60_000);
