import type { Club } from '#club/club';
import { namesakeLabels } from '#club/members/namesakes';
import { listPeople, type Person } from '#club/members/people';
import { people } from '#db/schema/club';
import { refuse, required } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { hyphenatedParts, type SideRules } from '#engine/typed-names';
import { refuseCell, type Cell } from '../reading/grid';
import type { ListedStatus } from '../reading/people-headings';
import type { BulkWriter } from './bulk-writer';

/** What the user has said about names in the preview. */
export interface NameChoices {
  /** Spellings that are somebody already in the club. */
  readonly sameAs?: readonly { readonly name: string; readonly personId: number }[];
  /** Names such as `Rossi-Bianchi` that are two people. */
  readonly split?: readonly string[];
}

/** Somebody as a roster lists them. */
export interface Listed {
  /** As first written. */
  readonly name: string;
  nickname?: string;
  readonly status?: ListedStatus;
  readonly joinedOn?: string;
  /** How many had this name in the club that it was exported from, whose guests went apart. */
  readonly namesakes?: number;
}

/** Somebody named in the file. Every spelling of one name gives the same object. */
export interface Named extends Listed {
  /** Counts up from 0, in order of first mention. */
  readonly index: number;
  readonly person: Person | undefined;
}

type Fit = (listed: Listed, person: Person) => boolean;

const hasNickname: Fit = (listed, person) =>
  nameKey(listed.nickname ?? '') === nameKey(person.nickname ?? '');
const isAsListed: Fit = (listed, person) =>
  hasNickname(listed, person) && (listed.status ?? 'member') === person.status;

const BEST_FIT_FIRST: readonly Fit[] = [
  isAsListed,
  (listed, person) => hasNickname(listed, person) && !!listed.nickname,
  // A listed guest is one of the roster only where that one has joined since.
  ({ status }, person) =>
    status !== 'guest' || person.status === 'guest' || person.joinedOn !== null,
];

/** Tells who in the club each name of a file is, and gathers those who are new. */
export class Directory implements SideRules {
  readonly people: readonly Person[];
  readonly named: Named[] = [];
  /** Names that could be split at a hyphen, whether or not they were. */
  readonly hyphenated = new Set<string>();
  /** Spellings that nobody in the club has exactly, by their key. */
  readonly unknownNames = new Map<string, string>();
  private readonly peopleByKey: Map<string, Person[]>;
  private readonly namedByKey = new Map<string | number | Listed, Named>();
  private readonly namedBySpelling = new Map<string, Named>();
  private readonly links: Map<string, number>;
  private readonly splits: Set<string>;
  private readonly newIds = new Map<Named, number>();

  constructor(club: Club, { sameAs = [], split = [] }: NameChoices) {
    this.people = listPeople(club);
    this.peopleByKey = Map.groupBy(this.people, (person) => nameKey(person.name));
    const labels = namesakeLabels(this.people);
    for (const person of this.people) {
      const key = nameKey(labels.get(person.id) ?? person.name);
      if (!this.peopleByKey.has(key)) this.peopleByKey.set(key, [person]);
    }
    this.links = new Map(sameAs.map(({ name, personId }) => [nameKey(name), personId]));
    this.splits = new Set(split.map(nameKey));
  }

  get newcomers(): Named[] {
    return this.named.filter((named) => !named.person);
  }

  isKnown(name: string): boolean {
    return this.peopleByKey.has(nameKey(name));
  }

  splitsAtHyphen(name: string): boolean {
    if (!hyphenatedParts(name) || this.isKnown(name)) return false;
    this.hyphenated.add(name);
    return this.splits.has(nameKey(name));
  }

  /** For a result or an entry, which must be credited to exactly one person. */
  identify(name: string, cell: Cell): Named {
    const spelled = this.namedBySpelling.get(name);
    if (spelled) return spelled;

    const key = nameKey(name);
    const fitting = this.fitting(key);
    if (fitting.length > 1) refuseCell('exchange.namesakes', cell, { name, count: fitting.length });
    const named = this.mention({ name }, fitting[0]);
    this.namedBySpelling.set(name, named);
    return named;
  }

  /** For a name that is only kept as a name where it is nobody's: it never makes a newcomer. */
  find(name: string): Person | undefined | 'namesakes' {
    const [person, other] = this.fitting(nameKey(name));
    this.noteIfUnknown(name);
    if (person && !other) this.mention({ name }, person);
    return other ? 'namesakes' : person;
  }

  /** For a roster. Where it lists namesakes, each is another of the club's, or else is new. */
  findAll(roster: readonly Listed[]): Named[] {
    const found = new Map<Listed, Person>();
    for (const [key, namesakes] of Map.groupBy(roster, ({ name }) => nameKey(name))) {
      const free = new Set([...this.fitting(key), ...(this.peopleByKey.get(key) ?? [])]);
      const areMissing = namesakes.some((listed) => (listed.namesakes ?? 0) > free.size);
      const ways = areMissing ? [isAsListed] : BEST_FIT_FIRST;
      for (const fits of this.links.has(key) ? [() => true] : ways) {
        for (const listed of namesakes.filter((one) => !found.has(one))) {
          const person = free.values().find((candidate) => fits(listed, candidate));
          if (!person) continue;
          found.set(listed, person);
          free.delete(person);
        }
      }
    }
    return roster.map((listed) => this.mention(listed, found.get(listed), listed));
  }

  addNewcomers(writer: BulkWriter, status: 'member' | 'guest'): void {
    const { newcomers } = this;
    const rows = newcomers.map((named) => ({
      name: named.name,
      nickname: named.nickname,
      status: named.status ?? status,
      joinedOn: named.status === 'guest' ? null : named.joinedOn,
    }));
    const firstId = writer.insert(people, rows);
    newcomers.forEach((named, offset) => this.newIds.set(named, firstId + offset));
  }

  /** A newcomer has one only after `addNewcomers`. */
  idOf(named: Named): number {
    return named.person?.id ?? required(this.newIds.get(named));
  }

  /** The roster comes first: a guest is only meant where no member has the name. */
  private fitting(key: string): Person[] {
    const linked = this.links.get(key);
    if (linked !== undefined) {
      return [this.people.find(({ id }) => id === linked) ?? refuse('members.unknown')];
    }
    const namesakes = this.peopleByKey.get(key) ?? [];
    const roster = namesakes.filter((person) => person.status !== 'guest');
    return roster.length > 0 ? roster : namesakes.slice(-1);
  }

  private noteIfUnknown(name: string, key = nameKey(name)): void {
    if (!this.peopleByKey.has(key) && !this.unknownNames.has(key)) this.unknownNames.set(key, name);
  }

  /** Newcomers of one name are one person, unless each is given an `identity`. */
  private mention(listed: Listed, person: Person | undefined, identity?: Listed): Named {
    const { name } = listed;
    const key = nameKey(name);
    this.noteIfUnknown(name, key);
    const who = person?.id ?? identity ?? key;
    const earlier = this.namedByKey.get(who);
    if (earlier) return earlier;
    const named = { ...listed, index: this.named.length, person };
    this.named.push(named);
    this.namedByKey.set(who, named);
    return named;
  }
}
