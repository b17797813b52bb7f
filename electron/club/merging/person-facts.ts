// One person as two copies have them: which of their facts come in, and which are a question.
import { and, eq } from 'drizzle-orm';
import { people } from '#db/schema/club';
import { dues } from '#db/schema/register';
import { message, type Message } from '#engine/refusal';
import { nameKey } from '#engine/text';
import type { Club } from '../club';
import { clubCurrency } from '../currency';
import { eraseName, identityOf } from '../members/erasure';
import { rememberSpellings } from '../members/former-names';
import type { Person } from '../members/people';
import { DETAILS, writeDetails, writeDues, type RegisterEntry } from '../members/register';
import type { Step } from './differences';
import type { Merger } from './merger';
import { prevailing, type Head, type Pair, type Touch } from './pairing';
import type { Entries, Entry } from './parting';
import { isSweeping, latest } from './things';

export interface Listed extends Person, Omit<Head, keyof Person> {
  readonly entry: RegisterEntry;
  readonly spellings: readonly string[];
  /** Since the parting. */
  readonly wasRenamed: boolean;
  /** A duplicate that this club has merged or renamed. It only adds what is lacking. */
  readonly isSecond?: boolean;
}

interface Fact {
  readonly name: string;
  /** Null where there is none. */
  valueOf(person: Listed): string | null;
  isSetBy(entry: Entry): boolean;
  /** Of two values that nobody chose, whether the other file's is the fuller. */
  isFuller?(there: Listed, here: Listed): boolean;
  say(person: Listed): Message;
  write(club: Club, personId: number, from: Listed): void;
}

/** Earlier formats did not note whom a roster's import had changed. */
function isImportOf({ key, params }: Entry, id: number): boolean {
  const changed = `${params.changed ?? id}`.split(' ');
  return /^exchange\.log\.(members|register)$/.test(key) && changed.includes(`${id}`);
}

const byKey =
  (pattern: RegExp) =>
  ({ key }: Entry): boolean =>
    pattern.test(key);

const said = (label: MessageKey, text: string | null): Message => ({
  key: text === null ? 'merging.about.noFact' : 'merging.about.fact',
  params: { text: text ?? '' },
  parts: { label: message(label) },
});

function update(club: Club, personId: number, values: Partial<Person>): void {
  club.db.update(people).set(values).where(eq(people.id, personId)).run();
}

/** An erasure blanks the log's note of which fact was set, and its undoing leaves that blank. */
const FACTS: readonly Fact[] = [
  {
    name: 'name',
    valueOf: ({ name }) => name,
    isSetBy: byKey(/\.renamed$/),
    isFuller: (there, here) => there.spellings.some((one) => nameKey(one) === nameKey(here.name)),
    say: ({ name }) => said('members.name', name),
    write: (club, personId, { name }) => update(club, personId, { name }),
  },
  {
    name: 'nickname',
    valueOf: ({ nickname }) => nickname,
    isSetBy: byKey(/\.renamed$/),
    say: ({ nickname }) => said('members.nickname', nickname),
    write: (club, personId, { nickname }) => update(club, personId, { nickname }),
  },
  {
    name: 'standing',
    valueOf: ({ status, joinedOn }) => `${status} ${joinedOn}`,
    isSetBy: byKey(/\.(enrolled|retired|joined)$/),
    isFuller: (there, here) => here.status === 'guest' && there.status !== 'guest',
    say: ({ status, joinedOn }) => ({
      key: joinedOn ? 'merging.about.standingSince' : 'merging.about.standing',
      params: { date: joinedOn ?? '' },
      parts: { status: message(`exchange.statuses.${status === 'anonymous' ? 'guest' : status}`) },
    }),
    write: (club, personId, { status, joinedOn }) => update(club, personId, { status, joinedOn }),
  },
  ...DETAILS.map((detail): Fact => ({
    name: detail,
    valueOf: ({ entry }) => entry[detail],
    isSetBy: ({ key, params }) =>
      key === 'members.log.details' && `${params.changed ?? detail}`.split(' ').includes(detail),
    say: ({ entry }) => said(`members.register.${detail}`, entry[detail]),
    write: (club, personId, { entry }) => writeDetails(club, personId, { [detail]: entry[detail] }),
  })),
];

function duesFact(year: number, currency: string): Fact {
  const paidBy = ({ entry }: Listed): RegisterEntry['dues'][number] | undefined =>
    entry.dues.find((paid) => paid.year === year);
  return {
    name: `dues-${year}`,
    valueOf: (person) => (paidBy(person) ? `${paidBy(person)?.cents}` : null),
    isSetBy: ({ key, params }) =>
      key === 'members.log.dues' && `${params.year ?? year}` === `${year}`,
    isFuller: (_there, here) => paidBy(here)?.cents === null,
    say(person) {
      const paid = paidBy(person);
      const what = paid?.cents ? 'duesAmount' : paid ? 'duesPaid' : 'duesUnpaid';
      return message(`merging.about.${what}`, {
        year: `${year}`,
        amountCents: paid?.cents ?? 0,
        currency,
      });
    },
    write(club, personId, from) {
      const paid = paidBy(from);
      club.db
        .delete(dues)
        .where(and(eq(dues.personId, personId), eq(dues.year, year)))
        .run();
      if (paid) writeDues(club, personId, paid);
    },
  };
}

export function stepsForFacts(merger: Merger, pair: Pair<Listed>): Step[] {
  const { here, there } = pair;
  if (here.status === 'anonymous') return [];
  if (there.status === 'anonymous') return erasing(merger, pair);

  const { club } = merger.here;
  const years = new Set([...here.entry.dues, ...there.entry.dues].map(({ year }) => year));
  const differing = [
    ...FACTS,
    ...[...years].map((year) => duesFact(year, clubCurrency(club) ?? '')),
  ].filter((fact) => fact.valueOf(here) !== fact.valueOf(there));
  const { there: taken = [], asked = [] } = Object.groupBy(
    differing,
    (fact) => lastWord(merger, fact, pair) ?? 'asked',
  );
  const spellings = newSpellings(merger, pair);

  const stepOf = (
    facts: readonly Fact[],
    outcome: 'changed' | 'conflict',
    names: readonly string[] = [],
  ): Step => ({
    id: `people ${there.id} ${outcome === 'conflict' ? facts[0]?.name : 'facts'}`,
    sort: 'people',
    outcome,
    name: here.name,
    here: facts.map((fact) => fact.say(here)),
    there: [
      ...facts.map((fact) => fact.say(there)),
      ...names.map((name) => said('members.register.spellings', name)),
    ],
    take() {
      for (const fact of facts) fact.write(club, here.id, there);
      rememberSpellings(club, here.id, [here.name, ...names]);
    },
  });
  return [
    ...(taken.length + spellings.length > 0 ? [stepOf(taken, 'changed', spellings)] : []),
    ...asked.map((fact) => stepOf([fact], 'conflict')),
  ];
}

function lastWord(merger: Merger, fact: Fact, pair: Pair<Listed>): 'here' | 'there' | undefined {
  const touchOf = (entries: Entries, { id }: Listed): Touch => {
    const own = entries.about('person', id);
    if (own.some(fact.isSetBy)) return 'yes';
    const mayHave =
      own.some(byKey(/\.(merged|added|guest-added)$/)) ||
      entries.unnamed.some((entry) => isSweeping(entry) || isImportOf(entry, id));
    return mayHave || pair.isByKey ? 'maybe' : 'no';
  };
  const [here, there] = [
    touchOf(merger.here.news, pair.here),
    touchOf(merger.there.news, pair.there),
  ];
  const [isLacking, isBlank] = [
    fact.valueOf(pair.here) === null,
    fact.valueOf(pair.there) === null,
  ];

  if (pair.there.isSecond) {
    const isFuller = isLacking || (fact.name === 'name' && fact.isFuller?.(pair.there, pair.here));
    return isFuller && here !== 'yes' && there !== 'no' ? 'there' : 'here';
  }
  if (here === 'no' && there === 'maybe' && isBlank && !merger.there.news.unnamed.some(isSweeping))
    return 'here';
  const winner = prevailing(here, there);
  if (winner) return winner;
  if (here === 'yes' && there === 'yes') return undefined;

  // An import may fill in and correct, but it takes nothing away and renames nobody.
  const isOnlyTyped = fact.name === 'name' || fact.name === 'standing';
  if (there === 'yes') return isLacking || isBlank || isOnlyTyped ? 'there' : undefined;
  if (here === 'yes') return isLacking || isBlank || isOnlyTyped ? 'here' : undefined;
  if (isLacking || fact.isFuller?.(pair.there, pair.here)) return 'there';
  return isBlank || isOnlyTyped || fact.isFuller?.(pair.here, pair.there) ? 'here' : undefined;
}

function newSpellings({ here, there }: Merger, pair: Pair<Listed>): string[] {
  const hasForgotten = here.since.about('person', pair.here.id).some(byKey(/spelling-forgotten$/));
  if (hasForgotten || there.news.all.length === 0) return [];
  const known = new Set([pair.here.name, ...pair.here.spellings].map(nameKey));
  return pair.there.spellings.filter((name) => !known.has(nameKey(name)));
}

/** Someone who asked one secretary to be forgotten has asked the club. */
function erasing({ here, there }: Merger, pair: Pair<Listed>): Step[] {
  const isErasure = byKey(/made-anonymous$/);
  const isNews =
    there.news.about('person', pair.there.id).some(isErasure) ||
    there.news.unnamed.some(isSweeping);
  if (!isNews || pair.there.isSecond) return [];
  const changes = here.news.about('person', pair.here.id);
  return [
    {
      id: `people ${pair.there.id} erased`,
      sort: 'people',
      outcome: changes.length > 0 ? 'conflict' : 'changed',
      name: pair.here.name,
      here: latest(here, changes),
      there: [message('merging.about.erased')],
      isLast: true,
      take: () =>
        eraseName(here.sqlite, identityOf(here.sqlite, pair.here.id), ({ isSure }) => isSure),
    },
  ];
}
