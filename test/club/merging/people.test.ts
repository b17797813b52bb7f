import { describe, expect, it } from 'vitest';
import { FOUR, parted, SIX } from './copies';

const aboutAda = (club) => club.history.filter((line) => /^(people|dues): Ada/.test(line));

describe('a person in two copies', () => {
  it('gets each fact from the copy that changed it', () => {
    const [here, there] = parted((club) => club.details('Ada Neri', { email: 'old@example.org' }));
    here.details('Ada Neri', { phone: '555 01' });
    here.pay('Ada Neri', 2026);
    there.details('Ada Neri', { cardNumber: '17', email: '' });
    there.pay('Ada Neri', 2027, 2000);
    there.rename('Ada Neri', 'Ada Negri');
    here.mergeFrom(there);
    expect(aboutAda(here)).toEqual([
      'people: Ada Negri||member|17|555 01|||',
      'dues: Ada Negri|2026|',
      'dues: Ada Negri|2027|2000',
    ]);
    expect(here.values('SELECT name FROM former_names')).toEqual(['Ada Neri']);
  });

  it('gets the details that the other copy has imported', async () => {
    const [here, there] = parted();
    await there.import('members', 'name;phone;dues 2027\nAda Neri;555 02;20');
    here.mergeFrom(there);
    expect(aboutAda(here)).toEqual([
      'people: Ada Neri||member||555 02|||',
      'dues: Ada Neri|2027|2000',
    ]);
  });

  it('keeps a change through an erasure that was undone', () => {
    const [here, there] = parted();
    there.details('Ada Neri', { phone: '555 02' });
    there.pay('Ada Neri', 2027);
    there.erase('Ada Neri');
    there.do('history.undo');
    here.mergeFrom(there);
    expect(aboutAda(here)).toEqual(['people: Ada Neri||member||555 02|||', 'dues: Ada Neri|2027|']);
  });

  it('is asked about where both changed one fact', () => {
    const [here, there] = parted();
    here.details('Ada Neri', { phone: '555 01' });
    there.details('Ada Neri', { phone: '555 02', cardNumber: '17' });
    expect(here.listFrom(there)).toEqual(['changed people Ada Neri', 'conflict people Ada Neri']);
    here.mergeFrom(there, 'here');
    expect(aboutAda(here)).toEqual(['people: Ada Neri||member|17|555 01|||']);
  });

  it('is one where both added the name, and two where their nicknames differ', () => {
    const [here, there] = parted();
    here.add('Lia Gallo', 'Mario Rossi');
    there.add('Mario Rossi', 'LIA  GALLO');
    here.do('members.rename', {
      ...here.person('Mario Rossi'),
      name: 'Mario Rossi',
      nickname: 'Baffo',
    });
    there.do('members.rename', {
      ...there.person('Mario Rossi'),
      name: 'Mario Rossi',
      nickname: 'Lungo',
    });
    expect(here.listFrom(there)).toEqual(['new people Mario Rossi']);
  });

  it.each([
    [{ cardNumber: '1' }, { cardNumber: '2' }, 2],
    [{ bornOn: '1940' }, { bornOn: '1975-02-01' }, 2],
    [{ bornOn: '1940', cardNumber: '1' }, { bornOn: '1940-02-01' }, 1],
  ])('is told from a namesake by %o and %o', (ours, theirs, count) => {
    const [here, there] = parted();
    here.add('Mario Rossi').details('Mario Rossi', ours);
    there.add('Mario Rossi').details('Mario Rossi', theirs);
    here.mergeFrom(there, 'here');
    expect(here.names.filter((name) => name === 'Mario Rossi')).toHaveLength(count);
  });

  it('keeps results apart from a namesake’s', () => {
    const [here, there] = parted((club) => club.add('Ada Neri'));
    there.do('friendlies.create', {
      rules: { game: 'tresette', variant: 'two-player' },
      length: { kind: 'one-game' },
      sides: [7, 2].map((personId) => ({ players: [{ personId }] })),
    });
    here.mergeFrom(there);
    expect(here.values('SELECT person_id FROM players ORDER BY id')).toEqual([7, 2]);
  });

  it('is merged with their double here too, whichever copy found it', () => {
    const [here, there] = parted((club) => club.add('Ada Nerri'));
    there.do('members.merge', { ...there.person('Ada Neri'), duplicateId: 7 });
    here.play('Friday', ['Ada Nerri', ...FOUR.slice(1)]);
    const earlier = here.copy();
    here.mergeFrom(there);
    there.mergeFrom(earlier);
    expect(here.names).toEqual(SIX);
    expect(there.history).toEqual(here.history);
  });
});

it('goes on knowing a double that the other copy still has, and passes the merging on', () => {
  const [here, there] = parted((club) => club.add('Ada Nerri').play('Friday', FOUR));
  here.do('members.merge', { personId: 7, duplicateId: 1 });
  there.add('Lia Gallo');
  here.mergeFrom(there);
  there.add('Inés Peña');
  expect(here.listFrom(there)).toEqual(['new people Inés Peña']);
  here.mergeFrom(there);
  there.mergeFrom(here);
  expect(there.history).toEqual(here.history);
});

describe('someone who was made anonymous', () => {
  function erasedHere() {
    const [here, there] = parted((club) => {
      club.details('Ada Neri', { phone: '555 01' });
      club.play('Friday', FOUR);
    });
    here.erase('Ada Neri');
    return [here, there];
  }

  it('here gets results from the other copy, but neither name nor details', () => {
    const [here, there] = erasedHere();
    there.details('Ada Neri', { email: 'ada@example.org' });
    there.play('Memorial Ada Neri', FOUR);
    here.mergeFrom(there);
    expect(here.tournaments).toEqual(['Friday', 'Memorial …']);
    expect(here.values('SELECT count(*) FROM players WHERE person_id = 1')).toEqual([2]);
    expect(['Ada Neri', '555 01', 'ada@'].filter((text) => here.holds(text))).toEqual([]);
    expect(here.listFrom(there)).toEqual([]);
  });

  it('there is made anonymous here, and the list says so', () => {
    const [there, here] = erasedHere();
    expect(here.listFrom(there)).toEqual(['changed people Ada Neri']);
    here.mergeFrom(there);
    expect(['Ada Neri', '555 01'].filter((text) => here.holds(text))).toEqual([]);
    expect(here.history).toEqual(there.history);
  });

  it('here stays so, when it was a merge that had brought them', () => {
    const [here, there] = parted();
    here.add('Lia Gallo');
    there.add('Inés Peña').play('Friday', ['Inés Peña', ...FOUR.slice(1)]);
    here.mergeFrom(there);
    here.erase('Inés Peña');
    there.play('Saturday', ['Inés Peña', ...FOUR.slice(1)]);
    here.mergeFrom(there);
    expect(here.holds('Inés')).toBe(false);
    there.mergeFrom(here);
    expect(there.history).toEqual(here.history);
  });

  it('there does not take the name of whoever has their id here', () => {
    const [here, there] = parted();
    here.add('Lia Gallo');
    there.add('Inés Peña').play('Friday', ['Inés Peña', ...FOUR.slice(1)]);
    there.erase('Inés Peña');
    here.mergeFrom(there);
    expect(here.names).toEqual(['', ...SIX, 'Lia Gallo'].sort());
    expect(here.values('SELECT 1 FROM players WHERE person_id = 7')).toEqual([]);
  });
});

it('asks about someone who was deleted here and has played there', () => {
  const [here, there] = parted();
  here.do('members.delete', here.person('Ada Neri'));
  there.play('Friday', FOUR);
  expect(here.listFrom(there)).toEqual([
    'deleted-in-use people Ada Neri',
    'new tournaments Friday',
  ]);
  here.mergeFrom(there, 'there');
  expect(here.history).toEqual(there.history);
});
