import { z } from 'zod';
import { MENTION_KINDS } from '#club/members/erasure';
import { erasePerson } from '#club/members/erasure-of-copies';
import { forgetSpelling } from '#club/members/former-names';
import { mergePeople } from '#club/members/merge';
import { countMembers, listPeople, withoutJoining } from '#club/members/people';
import {
  DUES_YEARS,
  MAX_DUES_CENTS,
  registerView,
  setDetails,
  setDues,
  unpaidMembers,
} from '#club/members/register';
import { registerTable } from '#club/members/register-columns';
import {
  addPerson,
  deletePerson,
  makeAnonymous,
  mentionsOf,
  renamePerson,
  setStatus,
} from '#club/members/roster';
import { profileOf } from '#club/profiles/profile';
import { action, change, hostQuery, privateQuery, query } from './command';
import { isoDate, nothing, personRef, rowId, typed } from './inputs';

const mentions = z.array(z.object({ kind: z.enum(MENTION_KINDS), text: typed }));
const detail = typed.nullable().optional();
const details = {
  cardNumber: detail,
  phone: detail,
  email: detail,
  bornOn: detail,
  memberSince: detail,
};
const year = z.int().min(DUES_YEARS.first).max(DUES_YEARS.last);

export const memberCommands = {
  'members.list': hostQuery(nothing, (host, _input, { isPublic }) => {
    const everyone = listPeople(host.club());
    return isPublic ? everyone.map(withoutJoining) : everyone;
  }),
  'members.profile': hostQuery(personRef, (host, input, { isPublic }) => {
    const profile = profileOf(host.club(), input);
    return isPublic ? { ...profile, person: withoutJoining(profile.person) } : profile;
  }),
  'members.register': action(nothing, (host) => registerTable(host.club(), host.translator())),
  'members.details': privateQuery(personRef, registerView),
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
  'members.setDetails': change(personRef.extend(details), setDetails),
  'members.setDues': change(
    personRef.extend({
      year,
      isPaid: z.boolean(),
      cents: z.int().min(0).max(MAX_DUES_CENTS).nullable().optional(),
    }),
    setDues,
  ),
  'members.unpaid': privateQuery(z.object({ year }), (club, input) => [
    ...unpaidMembers(club, input.year),
  ]),
  'members.forgetSpelling': change(personRef.extend({ name: typed }), forgetSpelling),
  'members.mentions': query(personRef, mentionsOf),
  'members.makeAnonymous': change(personRef, makeAnonymous),
  'members.erase': action(personRef.extend({ mentions, fromCopies: z.boolean() }), (host, input) =>
    erasePerson(host.session, host.preferences, input, (job) =>
      host.runLong('eraseFromCopies', job),
    ),
  ),
  'members.merge': change(personRef.extend({ duplicateId: rowId }), mergePeople),
  'members.delete': change(personRef, deletePerson),
};
