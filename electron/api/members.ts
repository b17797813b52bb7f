import { z } from 'zod';
import { mergePeople } from '#club/members/merge';
import { countMembers, listPeople } from '#club/members/people';
import {
  addPerson,
  deletePerson,
  makeAnonymous,
  renamePerson,
  setStatus,
} from '#club/members/roster';
import { profileOf } from '#club/profiles/profile';
import { change, query } from './command';
import { nothing, personRef, rowId, typed } from './inputs';

export const memberCommands = {
  'members.list': query(nothing, listPeople),
  'members.profile': query(personRef, profileOf),
  'members.howMany': query(nothing, countMembers),
  'members.add': change(
    z.object({
      name: typed,
      status: z.enum(['member', 'guest']).default('member'),
      askIfAlike: z.boolean().optional(),
    }),
    addPerson,
  ),
  'members.rename': change(
    personRef.extend({ name: typed, nickname: typed.nullable() }),
    renamePerson,
  ),
  'members.setStatus': change(
    personRef.extend({ status: z.enum(['member', 'retired']) }),
    setStatus,
  ),
  'members.makeAnonymous': change(personRef, makeAnonymous),
  'members.merge': change(personRef.extend({ duplicateId: rowId }), mergePeople),
  'members.delete': change(personRef, deletePerson),
};
