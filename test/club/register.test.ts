import { describe, expect, it } from 'vitest';
import { REGISTER_TABLES } from '#club/members/erasure-of-details';
import { referencesToPeople } from '#club/members/people';
import { readRegister, setDetails } from '#club/members/register';
import { FOUR, Secretary, SIX } from '#test/club/merging/copies';
import { SEASON } from '#test/club/seasons/season-club';
import { contentsOf, refusalFrom, run } from '#test/support/club';
import { forNamed } from '#test/support/prizes';

const ADA = {
  cardNumber: 'T-0417',
  phone: '+39 555 0142',
  email: 'ada@example.org',
  bornOn: '1951-03-09',
  memberSince: '1978',
};
const newClub = () => new Secretary().add(...SIX);
const entryOf = (club, name) => club.do('members.details', club.person(name));

describe('the register', () => {
  it('changes the details that are given, and takes an empty one away', () => {
    const club = newClub();
    club.details('Ada Neri', ADA);
    club.details('Ada Neri', { phone: ' ', cardNumber: ' 007 ' });
    expect(entryOf(club, 'Ada Neri')).toMatchObject({ ...ADA, phone: null, cardNumber: '007' });
    club.do('history.undo');
    expect(entryOf(club, 'Ada Neri')).toMatchObject(ADA);
  });

  it.each(['1951-02-30', '9/3/51', '51', '0000'])(
    'refuses %s for a date, beside its field',
    (bornOn) => {
      const refusal = refusalFrom(() => newClub().details('Ada Neri', { bornOn }));
      expect(refusal).toMatchObject({ code: 'members.not-a-date', field: 'bornOn' });
    },
  );

  it.each([
    [{ bornOn: '2150' }, 'members.not-born-yet'],
    [{ bornOn: '2000', memberSince: '1990-05-01' }, 'members.before-birth'],
  ])('refuses %o', (details, code) => {
    expect(refusalFrom(() => newClub().details('Ada Neri', details)).code).toBe(code);
  });

  it('asks before it gives a card number twice', () => {
    const club = newClub();
    club.details('Ada Neri', ADA);
    const give = (personId) => run(club.club, setDetails, { personId, cardNumber: ADA.cardNumber });
    give(1);
    expect(refusalFrom(() => give(2))).toMatchObject({
      code: 'members.card-taken',
      params: { name: 'Ada Neri' },
    });
  });

  it('knows who owes dues, in a club that has kept them this year or last', () => {
    const club = newClub();
    const owing = (year) => club.do('members.unpaid', { year });
    expect(owing(2027)).toEqual([]);
    club.do('members.add', { name: 'A guest', status: 'guest' });
    club.do('members.setStatus', { ...club.person('Ugo Verdi'), status: 'retired' });
    club.pay('Ada Neri', 2027, 2000);
    club.pay('Bice Russo', 2026);
    expect([2027, 2028, 2029].map(owing)).toEqual([[2, 3, 4, 5], [1, 2, 3, 4, 5], []]);
    club.do('members.setDues', { ...club.person('Ada Neri'), year: 2027, isPaid: false });
    expect(owing(2027)).toEqual([1, 2, 3, 4, 5]);
  });
});

describe('merging two members', () => {
  it('keeps the details, dues, spellings and prizes of both, and Undo parts them', () => {
    const club = newClub().add('Ada Nerri');
    club.rename('Ada Nerri', 'A. Neri');
    club.details('Ada Neri', { phone: ADA.phone });
    club.details('A. Neri', { ...ADA, phone: 'older' });
    club.pay('Ada Neri', 2026);
    club.pay('A. Neri', 2026, 1500);
    club.pay('A. Neri', 2025);
    const night = club.play('Friday', ['A. Neri', ...FOUR.slice(1)]);
    club.do('prizes.save', { ...night, prize: forNamed('Youngest', 'A ham') });
    club.do('prizes.nameWinner', { prizeId: 1, winner: club.person('A. Neri') });
    const before = contentsOf(club.club);

    club.do('members.merge', { personId: 1, duplicateId: 7 });
    expect(entryOf(club, 'Ada Neri')).toMatchObject({
      ...ADA,
      dues: [
        { year: 2025, cents: null },
        { year: 2026, cents: 1500 },
      ],
      spellings: ['Ada Nerri', 'A. Neri'],
    });
    expect(club.values('SELECT person_id FROM prizes')).toEqual([1]);
    club.do('history.undo');
    expect(contentsOf(club.club)).toEqual(before);
  });
});

describe('erasing a member', () => {
  function registeredClub() {
    const club = newClub().add('Ada Nerri');
    club.details('Ada Nerri', { phone: 'older phone' });
    club.details('Ada Neri', ADA);
    club.do('members.merge', { personId: 1, duplicateId: 7 });
    club.details('Bice Russo', { phone: 'kept phone' });
    for (const name of ['Ada Neri', 'Bice Russo']) club.pay(name, 2027);
    return club;
  }

  it('knows every table that is theirs alone', () => {
    const owned = referencesToPeople(newClub().club).filter(({ isOwned }) => isOwned);
    expect(owned.map(({ table }) => table).sort()).toEqual(REGISTER_TABLES.toSorted());
  });

  it('leaves no byte of their name or details, wherever it was typed', () => {
    const club = registeredClub();
    club.do('seasons.create', SEASON);
    const night = club.play('Memorial Ada Neri', FOUR);
    club.do('prizes.save', { ...night, prize: forNamed('Premio Ada Neri', 'A cake by Ada Neri') });
    club.do('regulations.save', { ...night, name: 'Rules of Ada Neri' });
    club.do('pictures.change', { pictureId: club.picture(night, 1), caption: 'Neri Ada wins' });
    club.do('seasons.close', club.season());
    const secrets = [
      'Neri',
      'Nerri',
      'older phone',
      ADA.cardNumber,
      ADA.phone,
      ADA.email,
      ADA.bornOn,
    ];
    expect(secrets.filter((text) => club.holds(text))).toHaveLength(6);

    club.erase('Ada Neri');
    expect(secrets.filter((text) => club.holds(text))).toEqual([]);
    expect(refusalFrom(() => club.do('members.setDetails', { personId: 1, phone: '1' })).code).toBe(
      'members.unknown',
    );
  });

  it('leaves everybody else, and whatever only shares a word with the name', () => {
    const club = registeredClub().add('Luigi Neri');
    club.do('tournaments.delete', club.play('Trofeo Neri', ['Luigi Neri', ...FOUR.slice(1)]));
    club.play('Coppa Neri', FOUR);
    club.do('members.delete', club.person('Luigi Neri'));
    club.erase('Ada Neri');
    expect([...readRegister(club.club)]).toMatchObject([
      [2, { phone: 'kept phone', dues: [{ year: 2027 }] }],
    ]);
    expect(club.tournaments).toEqual(['Coppa Neri']);
    expect(JSON.stringify(club.do('history.log', { limit: 99 }))).toMatch(
      /Luigi Neri.*Trofeo Neri/,
    );
  });

  it('blurs the day on which they joined, and changes no season', () => {
    const club = newClub();
    club.do('seasons.create', SEASON);
    club.do('members.setStatus', { personId: 1, status: 'member', joinedOn: '2027-01-09' });
    for (const date of ['2027-01-02', '2027-01-12']) club.play(date, FOUR, { date });
    const points = () =>
      club
        .do('seasons.table', club.season())
        .rows.map(({ points }) => points)
        .sort();
    const before = points();
    club.erase('Ada Neri');
    expect(club.values('SELECT joined_on FROM people WHERE id = 1')).toEqual(['2027-01-03']);
    expect([points(), typeof before[0]]).toEqual([before, 'number']);
  });
});
