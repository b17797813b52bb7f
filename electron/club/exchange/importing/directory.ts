import type { Club } from '#club/club';
import { listPeople, type Person } from '#club/members/people';
import { people } from '#db/schema/club';
import { refuse, required } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { hyphenatedParts, type SideRules } from '#engine/typed-names';
import { refuseCell, type Cell } from '../reading/grid';
import type { BulkWriter } from './bulk-writer';

/** What the user has said about names in the preview. */
export interface NameChoices {
  /** Spellings that are somebody already in the club. */
  readonly sameAs?: readonly { readonly name: string; readonly personId: number }[];
  /** Names such as `Rossi-Bianchi` that are two people. */
  readonly split?: readonly string[];
}

/** Somebody named in the file. Every spelling of one name gives the same object. */
export interface Named {
  /** Counts up from 0, in order of first mention. */
  readonly index: number;
  /** As first written. */
  readonly name: string;
  readonly person: Person | undefined;
  nickname?: string;
}

/** Tells who in the club each name of a file is, and gathers those who are new. */
export class Directory implements SideRules {
  readonly people: readonly Person[];
  readonly named: Named[] = [];
  /** Names that could be split at a hyphen, whether or not they were. */
  readonly hyphenated = new Set<string>();
  /** Spellings that nobody in the club has exactly, by their key. */
  readonly unknownNames = new Map<string, string>();
  private readonly peopleByKey: Map<string, Person[]>;
  private readonly namedByKey = new Map<string | number, Named>();
  private readonly namedBySpelling = new Map<string, Named>();
  private readonly links: Map<string, number>;
  private readonly splits: Set<string>;
  private readonly newIds = new Map<Named, number>();

  constructor(club: Club, { sameAs = [], split = [] }: NameChoices) {
    this.people = listPeople(club);
    this.peopleByKey = Map.groupBy(this.people, (person) => nameKey(person.name));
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
    const named = this.mention(name, key, fitting[0]);
    this.namedBySpelling.set(name, named);
    return named;
  }

  /** For a roster, where it is enough that somebody has the name. */
  find(name: string): Named {
    const key = nameKey(name);
    return this.mention(name, key, this.fitting(key)[0]);
  }

  addNewcomers(writer: BulkWriter, status: 'member' | 'guest'): void {
    const { newcomers } = this;
    const rows = newcomers.map(({ name, nickname }) => ({ name, nickname, status }));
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

  private mention(name: string, key: string, person: Person | undefined): Named {
    if (!this.peopleByKey.has(key) && !this.unknownNames.has(key)) this.unknownNames.set(key, name);
    const earlier = this.namedByKey.get(person?.id ?? key);
    if (earlier) return earlier;
    const named = { index: this.named.length, name, person };
    this.named.push(named);
    this.namedByKey.set(person?.id ?? key, named);
    return named;
  }
}
