import { describe, expect, it } from 'vitest';
import { readLog } from '#club/history/log';
import { askFirst } from '#club/history/notes';
import { redo, undo, undoView } from '#club/history/undo';
import { insertPerson, listPeople } from '#club/members/people';
import { addPerson, deletePerson, makeAnonymous, renamePerson } from '#club/members/roster';
import { transact } from '#club/transaction';
import { refuse } from '#engine/refusal';
import { contentsOf, openTestClub, refusalFrom, reopened, run, testClub } from '#test/support/club';

const add = (club, name) => run(club, addPerson, { name, status: 'member' });
const names = (club) => listPeople(club).map((person) => person.name);

describe('undo', () => {
  it('walks back through every step and forward again', () => {
    const club = testClub();
    const states = [contentsOf(club)];
    const personId = add(club, 'Ada');
    states.push(contentsOf(club));
    run(club, renamePerson, { personId, name: 'Ada Neri', nickname: 'la Rossa' });
    states.push(contentsOf(club));
    run(club, deletePerson, { personId });
    states.push(contentsOf(club));

    for (const state of states.toReversed().slice(1)) {
      undo(club);
      expect(contentsOf(club)).toEqual(state);
    }
    for (const state of states.slice(1)) {
      redo(club);
      expect(contentsOf(club)).toEqual(state);
    }
  });

  it('names a step even when it deleted what it names', () => {
    const club = testClub();
    run(club, deletePerson, { personId: add(club, 'Ada') });
    expect(undoView(club).undo).toEqual({ key: 'members.log.deleted', params: { person: 'Ada' } });
  });

  it('forgets what could be redone once something else is done', () => {
    const club = testClub();
    add(club, 'Ada');
    undo(club);
    add(club, 'Bice');
    expect(refusalFrom(() => redo(club)).code).toBe('history.nothing');
  });

  it('leaves no trace of a command that is refused half way', () => {
    const club = testClub();
    const halfDone = () => {
      insertPerson(club, 'Ada', 'member');
      refuse('members.unknown');
    };
    refusalFrom(() => transact(club, halfDone));
    expect(names(club)).toEqual([]);
    expect(undoView(club).undo).toBeNull();
    expect(readLog(club, { limit: 9 })).toEqual([]);
  });

  it('is cleared by a write from another program', () => {
    const club = testClub();
    add(club, 'Ada');
    add(openTestClub(club.path), 'Bice');
    expect(refusalFrom(() => undo(club)).code).toBe('history.overtaken');
    expect(names(club)).toEqual(['Ada', 'Bice']);
  });

  it('refuses to overwrite what a command outside undo has changed since', () => {
    const club = testClub();
    const personId = add(club, 'Ada');
    run(club, renamePerson, { personId, name: 'Bice', nickname: null });
    const later = { personId, name: 'Carla', nickname: null };
    transact(club, () => renamePerson(club, later), { undoable: false });

    expect(refusalFrom(() => undo(club)).code).toBe('history.overtaken');
    expect(names(club)).toEqual(['Carla']);
  });
});

describe('a command with two questions', () => {
  it('asks the second after a yes to the first', () => {
    const club = testClub();
    const work = () => {
      askFirst(club, 'test.first');
      askFirst(club, 'test.second');
      return 'done';
    };
    const answering = (confirmed) => () => transact(club, work, { confirmed });
    expect(refusalFrom(answering([])).code).toBe('test.first');
    expect(refusalFrom(answering(['test.first'])).code).toBe('test.second');
    expect(answering(['test.first', 'test.second'])()).toBe('done');
  });
});

describe('the log of changes', () => {
  it('only grows, and survives a restart', () => {
    const club = testClub();
    add(club, 'Ada');
    undo(club);
    redo(club);
    const log = readLog(reopened(club), { limit: 9 });
    expect(log.map((entry) => entry.action)).toEqual(['redone', 'undone', 'done']);
    expect(log[0]!.what).toEqual({ key: 'members.log.added', params: { person: 'Ada' } });
  });

  it('loses the name of someone made anonymous', () => {
    const club = testClub();
    run(club, makeAnonymous, { personId: add(club, 'Ada Neri') }, { confirmed: true });
    expect(JSON.stringify(readLog(club, { limit: 9 }))).not.toContain('Neri');
    expect(club.db.$client.serialize().includes('Neri')).toBe(false);
  });
});
