import { describe, expect, it } from 'vitest';
import { listPeople } from '#club/members/people';
import { addPerson, deletePerson, makeAnonymous, setStatus } from '#club/members/roster';
import { createFriendly } from '#club/sheets/friendlies';
import { sheetView } from '#club/sheets/view';
import { trucoRules } from '#engine/games/truco/rules';
import { refusalFrom, run, testClub } from '#test/support/club';

const add = (club, name, options?) => run(club, addPerson, { name, status: 'member' }, options);

describe('the roster', () => {
  it('stores a name tidied', () => {
    const club = testClub();
    add(club, '  Niccolo\u0300 \t D’Amico\u200b ');
    expect(listPeople(club)[0]!.name).toBe('Niccolò D’Amico');
  });

  it.each([
    [' \n', 'app.name-empty'],
    ['x'.repeat(121), 'app.name-too-long'],
  ])('refuses the name %j beside its field', (name, code) => {
    expect(refusalFrom(() => add(testClub(), name))).toMatchObject({ code, field: 'name' });
  });

  it.each(['Bianchi Anna', 'Bianchi', 'Anna Bianci'])(
    'asks about %s beside Anna Bianchi, if told to',
    (name) => {
      const club = testClub();
      add(club, 'Anna Bianchi');
      const carefully = () => run(club, addPerson, { name, status: 'member', askIfAlike: true });
      expect(refusalFrom(carefully).code).toBe('members.lookalike');
      add(club, name);
      expect(listPeople(club)).toHaveLength(2);
    },
  );

  it('asks before adding a namesake, who is then another person', () => {
    const club = testClub();
    const first = add(club, 'Mario Rossi');
    expect(refusalFrom(() => add(club, 'mario  ROSSI')).code).toBe('members.namesake');
    expect(add(club, 'Mario Rossi', { confirmed: true })).not.toBe(first);
  });

  it('retires or makes anonymous a member with history, but never deletes one', () => {
    const club = testClub();
    const [personId, rivalId] = [add(club, 'Ada'), add(club, 'Bice')];
    const sides = [personId, rivalId].map((id) => ({ players: [{ personId: id }] }));
    run(club, createFriendly, { rules: trucoRules(), length: { kind: 'one-game' }, sides });

    expect(refusalFrom(() => run(club, deletePerson, { personId })).code).toBe(
      'members.has-history',
    );
    run(club, setStatus, { personId, status: 'retired' });
    expect(listPeople(club)[0]!.status).toBe('retired');

    run(club, makeAnonymous, { personId }, { confirmed: true });
    expect(listPeople(club).map((person) => person.name)).toEqual(['Bice']);
    expect(sheetView(club, 1).sides[0]!.players).toMatchObject([{ personId }]);
    expect(JSON.stringify(sheetView(club, 1))).not.toContain('Ada');
  });
});
