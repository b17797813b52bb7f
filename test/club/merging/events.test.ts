import { describe, expect, it } from 'vitest';
import { mergeClub, previewMerge } from '#club/merging/merge';
import { MERGED_APART, NOT_MERGED, partsOf } from '#club/merging/trees';
import { KINDS } from '#club/merging/kinds';
import { REGISTER_TABLES } from '#club/members/erasure-of-details';
import { TABLES } from '#db/tables';
import { HEADINGS } from '#test/club/exchange/importing';
import { SEASON } from '#test/club/seasons/season-club';
import { contentsOf, refusalFrom, run } from '#test/support/club';
import { seedsOf } from '#test/support/pictures';
import { forNamed } from '#test/support/prizes';
import { FOUR, parted, SIX } from './copies';

const results = (score) => `${HEADINGS}\n1;Ada Neri / Bice Russo;21;${score};Ciro Calò / Dino Re`;
const NATALE = { tournament: 'Natale', date: '2026-12-20' };
const scoresOf = (club) =>
  club
    .values('SELECT score FROM cached_sides WHERE score < 63 ORDER BY score')
    .map((thirds) => thirds / 3);

it('accounts for every table', () => {
  const merged = [
    ...KINDS.flatMap(({ table }) => [...partsOf(table).keys()].map(({ name }) => name)),
    // Fact by fact, in person-facts.ts.
    ...['people', ...REGISTER_TABLES],
    'picture_files',
  ];
  const eachFilesOwn = [
    'club',
    'change_log',
    'log_names',
    'merges',
    'merged_changes',
    'merged_rows',
  ];
  const known = [...merged, ...eachFilesOwn];
  const names = TABLES.map(({ name }) => name);
  expect(names.filter((name) => !known.includes(name) && !NOT_MERGED.test(name))).toEqual([]);
  expect(merged).toEqual(expect.arrayContaining(MERGED_APART));
});

it('accounts for every id that is stored without a foreign key', () => {
  const loose = TABLES.filter(({ name }) => !/^(cached_|merge|change_log|log_names)/.test(name))
    .flatMap(({ name, columns }) => columns.map((column) => ({ table: name, ...column })))
    .filter(({ name, parent }) => name.endsWith('_id') && !parent);
  expect(loose).toEqual([]);
});

describe('what only the other copy has', () => {
  it('comes whole although its ids are taken here, once, and as one step of Undo', () => {
    const [here, there] = parted();
    here.add('Lia Gallo').play('Friday', FOUR);
    there.add('Inés Peña');
    const saturday = there.draw('Saturday', ['Inés Peña', ...SIX.slice(1)], { feeCents: 500 });
    const [first, second] = there.matches('Saturday');
    there.deal(first, 20);
    there.deal(first, 11);
    there.score(second, 7);
    const [entrantId] = there.values('SELECT id FROM entrants');
    there.do('tournaments.markPaid', { entrantId, paid: true });
    there.do('prizes.save', { ...saturday, prize: forNamed('Youngest', 'A ham') });
    there.do('prizes.nameWinner', { prizeId: 1, winner: there.person('Inés Peña') });
    there.picture({ matchId: second }, 7);
    there.deal(there.friendly(FOUR), 9);
    there.honour(1999, 'Coppa', 'Inés Peña');
    there.do('regulations.save', { ...saturday, name: 'Ours' });
    const [before, ours] = [contentsOf(here.club), here.history];

    expect(here.listFrom(there)).toEqual([
      'new people Inés Peña',
      'new tournaments Saturday',
      'new friendlies Ada Neri / Bice Russo – Ciro Calò / Dino Re',
      'new honours Coppa',
      expect.stringMatching(/^new pictures Saturday: /),
      'new regulations Ours',
    ]);
    expect(contentsOf(here.club)).toEqual(before);
    here.mergeFrom(there);
    expect(new Set(here.history)).toEqual(new Set([...ours, ...there.history]));
    expect(seedsOf(here.club, { matchId: here.matches('Saturday')[1] })).toEqual([7]);

    const after = contentsOf(here.club);
    expect(here.mergeFrom(there).differences).toEqual([]);
    expect(contentsOf(here.club)).toEqual(after);
    here.do('history.undo');
    expect({ ...contentsOf(here.club), picture_files: [] }).toEqual(before);
    expect(here.mergeFrom(there).taken).toHaveLength(6);
  });

  it('keeps its own game, where each copy has made one', () => {
    const [here, there] = parted();
    const shape = {
      sides: 2,
      sideSize: 2,
      share: null,
      negative: false,
      wins: 'higher',
      ends: 'target',
      target: 21,
    };
    here.do('games.create', { ...shape, name: 'Zecchinetta' });
    there.do('games.create', { ...shape, name: 'Cirulla' });
    const rules = there.do('rules.usual', { kind: 'own-1' });
    there.do('regulations.save', { ...there.play('Sunday', FOUR, { rules }), name: 'Ours' });
    there.do('seasons.create', { ...SEASON, game: 'own-1' });
    here.mergeFrom(there);
    expect(here.values('SELECT name FROM own_games')).toEqual(['Zecchinetta', 'Cirulla']);
    const games = `SELECT rules ->> 'id' FROM tournaments UNION ALL SELECT game FROM seasons
      UNION ALL SELECT settings ->> '$.rules.id' FROM regulations`;
    expect(here.values(games)).toEqual(['own-2', 'own-2', 'own-2']);
  });

  it('may be a closed season, whose nights lead to their own tournaments', () => {
    const [here, there] = parted((club) => club.do('seasons.create', SEASON));
    here.play('Truco', FOUR, { date: '2026-01-01' });
    there.play('Saturday', FOUR);
    there.do('seasons.close', there.season());
    here.mergeFrom(there);
    const nights = `SELECT value ->> 'tournamentId' FROM seasons, json_each(frozen_nights)`;
    expect(here.values(nights)).toEqual([here.tournament('Saturday').tournamentId]);
    expect(here.history).toEqual(expect.arrayContaining(there.history));
  });

  it('may be a final, which still knows its qualifiers’ heat when that is corrected', () => {
    const [here, there] = parted();
    here.play('Friday', SIX);
    const heat = there.play('Heat', SIX);
    const tournamentId = there.do('tournaments.create', { name: 'Final' });
    there.do('entrants.take', {
      tournamentId,
      from: [heat],
      who: { kind: 'places', first: 1, last: 2 },
    });
    const sources = `SELECT tournaments.name FROM qualifications JOIN entrants ON entrants.id = from_entrant_id
      JOIN entry_sources ON entry_sources.id = source_id AND from_tournament_id = entrants.tournament_id
      JOIN tournaments ON tournaments.id = from_tournament_id`;
    here.mergeFrom(there);
    expect(here.values(sources)).toEqual(['Heat', 'Heat']);
    there.do('tournaments.change', { ...heat, name: 'First heat' });
    here.mergeFrom(there);
    expect(here.values(sources)).toEqual(['First heat', 'First heat']);
  });

  it('may be more cards of a game at the card table, of which the log says nothing', () => {
    const [here, there] = parted((club) =>
      club.playCards(club.sitDown('Ada Neri', 'Ugo Verdi'), 2),
    );
    there.playCards(1, 3);
    expect(there.listFrom(here)).toEqual([]);
    expect(here.listFrom(there)).toEqual(['changed friendlies Ada Neri – Ugo Verdi']);
    here.mergeFrom(there);
    expect(here.history).toEqual(there.history);
  });
});

describe('a tournament that both copies have', () => {
  it('takes the other’s changes, and keeps a picture on its sheet', () => {
    const [here, there] = parted((club) => club.draw('League', SIX));
    here.picture({ matchId: here.matches('League')[1] }, 3);
    there.score(there.matches('League')[0], 5);
    expect(there.listFrom(here)).toEqual([expect.stringMatching(/^new pictures League: /)]);
    expect(here.listFrom(there)).toEqual(['changed tournaments League']);
    here.mergeFrom(there);
    expect(scoresOf(here)).toEqual([5]);
    expect(seedsOf(here.club, { matchId: here.matches('League')[1] })).toEqual([3]);
  });

  it('takes a regulation that the other has chosen for it', () => {
    const [here, there] = parted((club) => {
      club.do('regulations.save', { ...club.draw('Rich', FOUR, { feeCents: 900 }), name: 'Ours' });
      club.do('tournaments.create', { name: 'Next' });
    });
    there.do('regulations.choose', { ...there.tournament('Next'), regulationId: 1 });
    here.mergeFrom(there);
    expect(here.values('SELECT fee_cents FROM tournaments')).toEqual([900, 900]);
  });

  it.each([
    ['here', [1, 2, 3]],
    ['there', [1, 2, 4]],
  ])(
    'joins two secretaries’ sheets, and asks only about one that both wrote: %s',
    (answer, scores) => {
      const [here, there] = parted((club) => club.draw('League', SIX));
      const [first, second, third] = here.matches('League');
      here.score(first, 1);
      there.score(second, 2);
      here.score(third, 3);
      there.score(third, 4);
      expect(here.listFrom(there).map((line) => line.split(':')[0])).toEqual([
        'changed tournaments League',
        'conflict tournaments League',
      ]);
      expect(refusalFrom(() => run(here.club, mergeClub, there)).code).toBe('merging.unanswered');
      here.mergeFrom(there, answer);
      expect(scoresOf(here)).toEqual(scores);
      expect(here.listFrom(there)).toEqual([]);
      there.mergeFrom(here);
      expect(there.history).toEqual(here.history);
    },
  );

  it('is one where both imported the same file, and a question where the files differed', async () => {
    const [here, there] = parted();
    await here.import('results', results(10), NATALE);
    await there.import('results', results(10), NATALE);
    expect(here.listFrom(there)).toEqual([]);
    await there.import('results', results(12), NATALE);
    expect(here.listFrom(there)).toEqual(['conflict tournaments Natale']);
    here.mergeFrom(there, 'there');
    expect(scoresOf(here)).toEqual([12]);
  });

  it('is two where both ran an evening under one name', () => {
    const [here, there] = parted();
    here.play('Friday', FOUR);
    there.play('Friday', SIX);
    here.mergeFrom(there);
    expect(here.tournaments).toEqual(['Friday', 'Friday']);
  });
});

describe('what was deleted', () => {
  const withFriday = () => parted((club) => club.picture(club.play('Friday', FOUR), 1));

  it('here stays out with its pictures, unless it is asked for', () => {
    const [here, there] = withFriday();
    here.do('tournaments.delete', here.tournament('Friday'));
    expect(here.listFrom(there)).toEqual(['deleted tournaments Friday']);
    here.mergeFrom(there);
    expect(here.tournaments).toEqual([]);
    here.mergeFrom(there, undefined, { revives: true });
    expect(here.history).toEqual(there.history);
  });

  it('here is a question if the other copy went on with it, which is asked once', () => {
    const [here, there] = withFriday();
    here.do('tournaments.delete', here.tournament('Friday'));
    there.do('tournaments.reopen', there.tournament('Friday'));
    expect(here.listFrom(there)).toEqual(['deleted-in-use tournaments Friday']);
    here.mergeFrom(there, 'here');
    expect(here.listFrom(there)).toEqual(['deleted tournaments Friday']);
  });

  it('there stays here', () => {
    const [here, there] = withFriday();
    there.do('tournaments.delete', there.tournament('Friday'));
    expect(here.listFrom(there)).toEqual([]);
  });

  it('here is not taken for another friendly that got its id', () => {
    const [here, there] = parted();
    here.do('friendlies.delete', { matchId: here.friendly(FOUR) });
    there.friendly(FOUR);
    expect(here.listFrom(there)).toEqual([expect.stringMatching(/^new friendlies/)]);
  });
});

it('asks where one copy closed a season in which the other has played on', () => {
  const [here, there] = parted((club) => {
    club.do('seasons.create', SEASON);
    club.play('Friday', FOUR);
  });
  here.play('Saturday', FOUR);
  there.do('seasons.close', there.season());
  expect(here.listFrom(there)).toEqual(['conflict seasons 2027']);
  expect(there.listFrom(here)).toContain('conflict seasons 2027');
  there.mergeFrom(here, 'there');
  expect(there.do('seasons.table', there.season()).nights).toHaveLength(2);
});

it('tells two past nights of one name and year apart by their winners', () => {
  const [here, there] = parted();
  const type = (club, winner) => {
    const sides = [winner, 6].map((id, at) => ({
      place: at + 1,
      personIds: [id],
      teamName: null,
      points: null,
    }));
    const night = { name: 'Serata', date: '1987', game: 'tresette', fieldSize: null };
    club.do('past.saveFinalOrder', { ...night, tournamentId: null, sides });
  };
  type(there, 1);
  type(there, 2);
  type(here, 2);
  here.mergeFrom(there);
  expect(here.history).toEqual(there.history);
});

it('brings in nothing that the list did not show', () => {
  const [here, there] = parted();
  there.add('Lia Gallo');
  const { version } = previewMerge(here.club, there);
  there.add('Inés Peña');
  const refusal = refusalFrom(() => run(here.club, mergeClub, { file: there.file, version }));
  expect(refusal.code).toBe('merging.list-changed');
});

it('passes a third copy’s night on, and knows it when it comes from its source', () => {
  const [here, there] = parted();
  const third = here.copy();
  third.add('Lia Gallo').play('Friday', ['Lia Gallo', ...FOUR.slice(1)]);
  third.deal(third.friendly(FOUR), 9);
  there.add('Inés Peña').play('Saturday', FOUR);
  there.mergeFrom(third);
  here.mergeFrom(there);
  expect(here.history).toEqual(there.history);
  expect(here.listFrom(third)).toEqual([]);
});

it('says beforehand that more than 200 tournaments are beyond Undo', async () => {
  const [here, there] = parted();
  const rows = Array.from({ length: 201 }, (_, night) => `Night ${night};1;A;21;3;B`);
  await there.import('results', `tournament;${HEADINGS}\n${rows.join('\n')}`);
  expect(previewMerge(here.club, there).isUndoable).toBe(false);
  here.mergeFrom(there);
  expect(here.history).toEqual(there.history);
});
