// People are merged fact by fact, so that a phone number typed in one copy and dues taken in the
// other both stay. Whoever was erased here is never given a name again.
import { people } from '#db/schema/club';
import { message, Refusal, type Message } from '#engine/refusal';
import { nameKey, searchKey } from '#engine/text';
import { eraseName, findMentions, identityOf, isSameMention, mergedInto } from '../members/erasure';
import { listFormerNames } from '../members/former-names';
import { findLookalikes } from '../members/lookalikes';
import { checkCouldBeOne, mergePeople } from '../members/merge';
import { hasHistory, personById, type Person } from '../members/people';
import { EMPTY_ENTRY, readRegister } from '../members/register';
import { personName } from '../names';
import type { Outcome, Step } from './differences';
import { hasCardPlay } from './events';
import type { Merger } from './merger';
import { lastNameOf, pairUp, subjectOf, type Pair, type Traces } from './pairing';
import { recordedPairs, type Copy, type Entries } from './parting';
import { stepsForFacts, type Listed } from './person-facts';

const TABLE = 'people';
const MOST_LOOKALIKES = 500;

const did = (entries: Entries, id: number, what: RegExp): boolean =>
  entries.about('person', id).some(({ key }) => what.test(key));

const TRACES: Traces<Listed> = {
  table: TABLE,
  subject: 'person',
  madeBy: subjectOf(/^members\.log\.(guest-)?added$/, 'person'),
  mayHaveMade: (copy) =>
    copy.since.has(/^(exchange|past|merging|entrants)\.|friendly-started/) || hasCardPlay(copy),
  isRenamed: (entries, person) => !person.name || person.wasRenamed || entries.has(/^merging\./),
  isDeleted: (entries, { id }) =>
    did(entries, id, /deleted$/) ||
    entries.about('otherPerson', id).some(({ key }) => key === 'members.log.merged'),
  areAlike(one, other) {
    if (!one.name || !other.name) return one.name === other.name;
    const words = new Set(searchKey(one.name).split(' '));
    const hasWord = searchKey(other.name)
      .split(' ')
      .some((word) => words.has(word));
    return hasWord && (one.wasRenamed || other.wasRenamed);
  },
};

export interface PeopleSteps {
  readonly steps: readonly Step[];
  /** Call it before the steps, and what it gives after them. */
  guardErasures(): () => void;
}

export function stepsForPeople(merger: Merger): PeopleSteps {
  const { here, there } = merger;
  const [ours, theirs] = [listed(here), listed(there)];
  const pairing = pairUp(merger.parting, TRACES, {
    here: ours,
    there: theirs,
    sharedUpTo: lastSharedPlayer(merger),
  });
  const ourById = new Map(ours.map((person) => [person.id, person]));
  const pairs: Pair<Listed>[] = [];
  const twins = new Map<number, Listed>();
  const join = (pair: Pair<Listed>): void => {
    pairs.push(pair);
    if (twins.has(pair.here.id)) merger.doubles.add(pair.there.id);
    else twins.set(pair.here.id, pair.there);
    merger.identify(TABLE, pair.there.id, pair.here.id);
  };
  pairing.pairs.forEach(join);

  /** As a second entry of someone's, unless the other copy shows them to be two people. */
  const joinAlso = (own: Listed | undefined, person: Listed): boolean => {
    const twin = own && twins.get(own.id);
    if (!own || (twin && !couldBeOne(there, twin, person))) return false;
    join({ here: own, there: { ...person, isSecond: true } });
    return true;
  };
  const adding = (person: Listed, outcome: Outcome, about: Message[] = []): Step => ({
    id: `${TABLE} ${person.id}`,
    sort: 'people',
    outcome,
    name: personName(person),
    here: [],
    there: [...(person.status === 'guest' ? [message('members.status.guest')] : []), ...about],
    take() {
      merger.identify(TABLE, person.id, null);
      merger.add(TABLE, person.id, person.name);
    },
  });

  const steps: Step[] = [];
  const mergedHere = mergedInto(here.sqlite);
  for (const { there: person, ownId, isInDoubt } of pairing.gone) {
    const kept = isInDoubt ? undefined : ourById.get(mergedHere.get(ownId ?? 0) ?? ownId ?? 0);
    if (joinAlso(kept, person)) continue;
    merger.identify(TABLE, person.id, null);
    const isInUse =
      hasHistory(there.club, person.id) || there.news.about('person', person.id).length > 0;
    const isAsked = there.news.all.length > 0 && (isInUse || isInDoubt);
    if (person.name) steps.push(adding(person, isAsked ? 'deleted-in-use' : 'deleted'));
  }

  const bySpelling = spellingFinder(ours, twins);
  const fresh = pairing.fresh.filter((person) => !joinAlso(bySpelling(person), person));
  const named = ours.filter(({ name }) => name);
  const names = fresh.flatMap(({ name }) => name || []).slice(0, MOST_LOOKALIKES);
  const lookalikes = new Map(
    findLookalikes(names, named).map(({ name, candidates }) => [name, candidates]),
  );
  for (const person of fresh) {
    const erased = ourById.get(person.id);
    if (erased?.name === '' && !twins.has(erased.id) && pairing.isShared(erased.id) !== false) {
      merger.identify(TABLE, person.id, erased.id);
      steps.push(adding(person, 'deleted-in-use', [message('merging.about.mayBeErased')]));
      continue;
    }
    const others = lookalikes
      .get(person.name)
      ?.map(({ name }) => name)
      .join(', ');
    steps.push(
      adding(person, 'new', others ? [message('merging.about.lookalike', { others })] : []),
    );
  }

  const recorded = recordedPairs(merger.parting, TABLE);
  const unpaired = ours.filter(({ id, name }) => name && !twins.has(id));
  const merges = mergesThere(merger, (otherId) => {
    const ownId = recorded.get(otherId)?.ownId ?? (pairing.isShared(otherId) ? otherId : undefined);
    const name = nameKey(lastNameOf(there, 'person', otherId) ?? '');
    return unpaired.find((person) => (ownId ? person.id === ownId : nameKey(person.name) === name));
  });
  return {
    steps: [...merges, ...steps, ...pairs.flatMap((pair) => stepsForFacts(merger, pair))],
    guardErasures: () => guardErasures(merger),
  };
}

function listed({ club, since }: Copy): Listed[] {
  const register = readRegister(club);
  const spellings = Map.groupBy(listFormerNames(club), ({ personId }) => personId);
  return club.db
    .select()
    .from(people)
    .orderBy(people.id)
    .all()
    .map((person) => {
      const name = nameKey(person.name);
      const entry = register.get(person.id) ?? EMPTY_ENTRY;
      const nickname = nameKey(person.nickname ?? '');
      const role = person.status === 'guest' ? 'guest' : 'member';
      const keys = [
        entry.cardNumber && `${name} ${entry.cardNumber}`,
        `${name} ${nickname} ${role}`,
        `${name} ${role}`,
        name,
      ];
      return {
        ...person,
        entry,
        spellings: spellings.get(person.id)?.map((former) => former.name) ?? [],
        wasRenamed: did(since, person.id, /renamed$/),
        keys: keys.map((key) => (name ? key : null)),
        badges: [nickname, entry.cardNumber, entry.bornOn?.slice(0, 4)],
      };
    });
}

/** Whoever is entered in a tournament from before the parting was there before it too. */
function lastSharedPlayer({ here, there }: Merger): number {
  const entries = `
    SELECT person_id AS personId, entrant_people.id || ' ' || lot || ' ' || draw_seed AS entry
    FROM entrant_people JOIN entrants ON entrants.id = entrant_id
    JOIN tournaments ON tournaments.id = tournament_id ORDER BY 1 DESC`;
  const read = ({ sqlite }: Copy): { personId: number; entry: string }[] =>
    sqlite.prepare<[], { personId: number; entry: string }>(entries).all();
  const theirs = new Map(read(there).map(({ personId, entry }) => [entry, personId]));
  return read(here).find(({ personId, entry }) => theirs.get(entry) === personId)?.personId ?? 0;
}

/** The one person here who once had that name, or else whose name they once had. */
function spellingFinder(
  ours: readonly Listed[],
  twins: ReadonlyMap<number, Listed>,
): (person: Listed) => Listed | undefined {
  const formerly = Map.groupBy(
    ours.flatMap((person) => person.spellings.map((name) => ({ person, name }))),
    ({ name }) => nameKey(name),
  );
  const byName = Map.groupBy(ours, ({ name }) => nameKey(name));
  return ({ name, spellings }) => {
    const found = [
      ...(byName.has(nameKey(name)) ? [] : (formerly.get(nameKey(name)) ?? [])).map(
        ({ person }) => person,
      ),
      ...spellings
        .flatMap((former) => byName.get(nameKey(former)) ?? [])
        .filter(({ id }) => !twins.has(id)),
    ];
    return new Set(found).size === 1 ? found[0] : undefined;
  };
}

function couldBeOne({ club }: Copy, one: Person, other: Person): boolean {
  try {
    checkCouldBeOne(club, one, other);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Two entries that the other copy has merged are merged here too, unless they have met here. */
function mergesThere(merger: Merger, unpaired: (otherId: number) => Listed | undefined): Step[] {
  const { here, there } = merger;
  return [...mergedInto(there.sqlite)].flatMap(([goneId, keptId]): Step[] => {
    if (there.news.about('otherPerson', goneId).length === 0) return [];
    const [personId, duplicate] = [merger.known(TABLE, keptId), unpaired(goneId)];
    const kept = personId && personById(here.club, personId);
    if (!kept || !duplicate || !couldBeOne(here, kept, duplicate)) return [];
    merger.aliases.set(duplicate.id, kept.id);
    return [
      {
        id: `merged ${goneId}`,
        sort: 'people',
        outcome: 'changed',
        name: kept.name,
        here: [],
        there: [message('members.log.merged', { person: kept.name, otherPerson: duplicate.name })],
        take: () => mergePeople(here.club, { personId: kept.id, duplicateId: duplicate.id }),
      },
    ];
  });
}

/** What comes in may name someone who is erased here, in a team's name or a caption. */
function guardErasures({ here, there, ids }: Merger): () => void {
  const anonymous = new Set(
    here.sqlite
      .prepare<[], number>(`SELECT id FROM people WHERE status = 'anonymous'`)
      .pluck()
      .all(),
  );
  const erasures = [...(ids.get(TABLE) ?? [])].flatMap(([otherId, ownId]) => {
    if (!ownId || !anonymous.has(ownId)) return [];
    const person = { ...identityOf(there.sqlite, otherId), ids: [ownId] };
    return person.names.length > 0
      ? { otherId, person, left: findMentions(here.sqlite, person) }
      : [];
  });
  return () => {
    for (const { otherId, person, left } of erasures) {
      if (ids.get(TABLE)?.get(otherId) !== person.ids[0]) continue;
      eraseName(
        here.sqlite,
        person,
        (found) => found.isSure && !left.some((one) => isSameMention(one, found)),
      );
    }
  };
}
