import { z } from 'zod';
import { mergePeople } from '#club/members/merge';
import { countMembers, listPeople } from '#club/members/people';
import { profileOf } from '#club/members/profile';
import {
  addPerson,
  deletePerson,
  makeAnonymous,
  renamePerson,
  setStatus,
} from '#club/members/roster';
import { change, query } from './command';
import { nothing, rowId, typed } from './inputs';

const person = z.object({ personId: rowId });

export const memberCommands = {
  'members.list': query(nothing, listPeople),
  'members.profile': query(person, profileOf),
  'members.howMany': query(nothing, countMembers),
  'members.add': change(
    z.object({ name: typed, status: z.enum(['member', 'guest']).default('member') }),
    addPerson,
  ),
  'members.rename': change(
    person.extend({ name: typed, nickname: typed.nullable() }),
    renamePerson,
  ),
  'members.setStatus': change(person.extend({ status: z.enum(['member', 'retired']) }), setStatus),
  'members.makeAnonymous': change(person, makeAnonymous),
  'members.merge': change(person.extend({ duplicateId: rowId }), mergePeople),
  'members.delete': change(person, deletePerson),
};
