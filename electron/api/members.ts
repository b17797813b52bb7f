import { z } from 'zod';
import { MENTION_KINDS } from '#club/members/erasure';
import { erasePerson } from '#club/members/erasure-of-copies';
import { mergePeople } from '#club/members/merge';
import { countMembers, listPeople } from '#club/members/people';
import {
  addPerson,
  deletePerson,
  makeAnonymous,
  mentionsOf,
  renamePerson,
  setStatus,
} from '#club/members/roster';
import { profileOf } from '#club/profiles/profile';
import { action, change, query } from './command';
import { isoDate, nothing, personRef, rowId, typed } from './inputs';

const mentions = z.array(z.object({ kind: z.enum(MENTION_KINDS), text: typed }));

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
    personRef.extend({
      status: z.enum(['member', 'retired']),
      joinedOn: isoDate.nullable().optional(),
    }),
    setStatus,
  ),
  'members.mentions': query(personRef, mentionsOf),
  'members.makeAnonymous': change(personRef, makeAnonymous),
  'members.erase': action(personRef.extend({ mentions, fromCopies: z.boolean() }), (host, input) =>
    erasePerson(host.session, host.preferences, input),
  ),
  'members.merge': change(personRef.extend({ duplicateId: rowId }), mergePeople),
  'members.delete': change(personRef, deletePerson),
};
