import { describe, expect, it } from 'vitest';
import { previewImport } from '#club/exchange/importing/import';
import { entrantsTable, importableResults } from '#club/exchange/reports/tournament-pages';
import { toCsv } from '#club/exchange/writing/csv';
import { toXlsx } from '#club/exchange/writing/xlsx';
import { listPeople } from '#club/members/people';
import { resultsView } from '#club/tournaments/views/results';
import { FILE_KINDS } from '#engine/exchange/vocabulary';
import { translatorFor } from '#language/translator';
import { LANGUAGES } from '#language/vocabulary';
import { testClub } from '#test/support/club';
import { testTournament, type Desk } from '#test/support/tournament';
import { importInto, matchesOf, preview, sourceOf } from './importing';

const FORFEIT_AND_EXCUSED = {
  it: ['forfait', 'giustificato'],
  en: ['forfeit', 'excused'],
  de: ['kampflos', 'entschuldigt'],
  es: ['no presentado', 'justificado'],
};

describe.each(LANGUAGES)('files in %s', (language) => {
  const words = translatorFor(language);
  const { t } = words;

  it('bring an exported roster back, with its nicknames', async () => {
    const roster = {
      title: t('app.places.members'),
      headings: ['name', 'nickname', 'status'].map((key) => t(`exchange.columns.${key}`)),
      rows: [['Jürgen Muñoz', 'Il Conte', t('exchange.statuses.member')]],
    };
    for (const file of [toCsv(roster), await toXlsx([roster])]) {
      const club = testClub();
      await importInto(club, 'members', file);
      expect(listPeople(club)).toMatchObject([{ name: 'Jürgen Muñoz', nickname: 'Il Conte' }]);
    }
  });

  it('bring an exported list of entrants back', async () => {
    const desk = testTournament(2, { kind: 'swiss', rounds: 1 });
    const next = testTournament(0, { kind: 'swiss', rounds: 1 }, { club: desk.club });
    const list = toCsv(entrantsTable(desk.club, desk.tournamentId, words));
    await importInto(desk.club, 'entries', list, next.ref);
    const lineUps = ({ entrants }: Desk) =>
      entrants.entrants.map(({ name, people }) => [name, people]);
    expect(lineUps(next)).toEqual(lineUps(desk));
  });

  it('bring an exported league back, round by round', async () => {
    const format = { kind: 'round-robin', cycles: 1, groups: 1 } as const;
    const desk = testTournament(4, format, { kind: 'league' }).draw();
    for (const match of resultsView(desk.club, desk.ref).rounds.flatMap(({ matches }) => matches)) {
      desk.score(match, [21, 10]);
    }
    const club = testClub();
    await importInto(
      club,
      'results',
      toCsv(importableResults(desk.club, desk.tournamentId, words)),
    );
    expect(matchesOf(club).map((match) => match[0])).toEqual([...'112233']);
  });

  it('are read as the import screen’s examples promise', async () => {
    const { club, ref } = testTournament(0, { kind: 'swiss', rounds: 1 });
    for (const kind of ['members', 'entries', 'results'] as const) {
      const choices = kind === 'entries' ? ref : {};
      const seen = await preview(club, kind, t(`exchange.import.example.${kind}`), choices);
      expect(seen, kind).toMatchObject({ isRecognised: true, problems: [], count: 2 });
      expect(seen.columns.map(({ role }) => role)).not.toContain(null);
    }
  });

  it.each(FILE_KINDS)('are told to be %s by the screen’s example', async (kind) => {
    const source = await sourceOf(t(`exchange.import.example.${kind}`));
    expect(source.kind).toBe(kind);
    const seen = previewImport(testClub(), { source, choices: { season: '2025' } });
    expect(seen).toMatchObject({ problems: [], count: 2 });
  });

  it.each(['score', 'thirds'])('may head results as the app names them (%s)', async (unit) => {
    const roles = [
      'round',
      'side-a',
      `${unit}-a`,
      `${unit}-b`,
      'side-b',
      'tournament',
      'date',
      'table',
      'outcome',
      'winners',
      'group',
    ];
    const headings = roles.map((role) => t(`exchange.roles.${role}`)).join(';');
    const { columns } = await preview(testClub(), 'results', `${headings}\n1;Ada;21;9;Ugo`);
    expect(columns.map(({ role }) => role)).toEqual(roles);
  });

  it('may give the outcomes that the refusal advises', async () => {
    const [forfeit, excused] = FORFEIT_AND_EXCUSED[language];
    expect(t('exchange.errors.not-an-outcome')).toMatch(new RegExp(`${forfeit} \\w+ ${excused}`));

    const club = testClub();
    const roles = ['round', 'side-a', 'score-a', 'score-b', 'side-b', 'outcome'];
    const headings = roles.map((role) => t(`exchange.roles.${role}`)).join(';');
    await importInto(club, 'results', `${headings}\n1;Ada;;;Ugo;${forfeit}\n1;Pia;;;;${excused}`);
    expect(matchesOf(club)).toEqual(['1 contest Ada, Ugo forfeited', '1 excused Pia']);
  });
});
