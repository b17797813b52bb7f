import type { Club } from '#club/club';
import { listFormerNames, rememberSpellings } from '#club/members/former-names';
import { namesakeLabels } from '#club/members/namesakes';
import { listPeople, type Person } from '#club/members/people';
import type { Detail, RegisterEntry } from '#club/members/register';
import { checkedName } from '#club/names';
import { people } from '#db/schema/club';
import { refuse, required } from '#engine/refusal';
import { hasLetter, nameKey } from '#engine/text';
import { hyphenatedParts, splitSide, type SideRules } from '#engine/typed-names';
import { MAX_SIDE_SIZE } from '#engine/vocabulary';
import { refuseCell, type Cell } from '../reading/grid';
import type { ListedStatus } from '../reading/people-headings';
import type { BulkWriter } from './bulk-writer';
import type { Spelling } from './spellings';

/** What the user has said about names in the preview. */
export interface NameChoices {
  /** Spellings that are somebody already in the club. */
  readonly sameAs?: readonly { readonly name: string; readonly personId: number }[];
  /** Names such as `Rossi-Bianchi` that are two people. */
  readonly split?: readonly string[];
  /** Names such as `Pan y Vino` that are one. */
  readonly keep?: readonly string[];
  /** Spellings that are somebody else in the same file. */
  readonly spellings?: readonly Spelling[];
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
  entry?: RegisterEntry;
}

/** Somebody named in the file. Every spelling of one name gives the same object. */
export interface Named extends Listed {
  /** Counts up from 0, in order of first mention. */
  readonly index: number;
  readonly person: Person | undefined;
}

/** A side with a sign or a word in it that may join two people. */
export interface JoinedName {
  readonly name: string;
  readonly isSplit: boolean;
  /** Nearly every other side is one name. */
  readonly isDoubtful: boolean;
}

type Fit = (listed: Listed, person: Person) => boolean;

/** Nobody's name has these, with spaces around them. */
const SURELY_JOINED = / \/ |\|/;
const NEARLY_ALL = 0.75;
const NO_NAMES: SideRules = { isKnown: () => false, splitsAtHyphen: () => false };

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
  /** The old spellings that were met, with whose they are. */
  readonly formerNames = new Map<string, Person>();
  private readonly peopleByKey: Map<string, Person[]>;
  private readonly formerByKey: Map<string, Person[]>;
  private readonly spellings: Map<string, string>;
  private readonly kept: Set<string>;
  private readonly joinedTexts = new Set<string>();
  private readonly doubtful = new Set<string>();
  private readonly namedByKey = new Map<string | number | Listed, Named>();
  private readonly namedBySpelling = new Map<string, Named>();
  private readonly links: Map<string, number>;
  private readonly splits: Set<string>;
  private readonly newIds = new Map<Named, number>();

  constructor(
    private readonly club: Club,
    private readonly choices: NameChoices,
  ) {
    const { sameAs = [], split = [], keep = [], spellings = [] } = choices;
    this.people = listPeople(club);
    this.peopleByKey = Map.groupBy(this.people, (person) => nameKey(person.name));
    const labels = namesakeLabels(this.people);
    for (const person of this.people) {
      const key = nameKey(labels.get(person.id) ?? person.name);
      if (!this.peopleByKey.has(key)) this.peopleByKey.set(key, [person]);
    }
    this.links = new Map(sameAs.map(({ name, personId }) => [nameKey(name), personId]));
    this.splits = new Set(split.map(nameKey));
    this.kept = new Set(keep.map(nameKey));
    this.spellings = new Map(spellings.map(({ name, as }) => [nameKey(name), checkedName(as)]));
    const byId = new Map(this.people.map((person) => [person.id, person]));
    const former = Map.groupBy(listFormerNames(club), ({ name }) => nameKey(name));
    this.formerByKey = new Map(
      [...former].map(([key, names]) => [
        key,
        names.flatMap(({ personId }) => byId.get(personId) ?? []),
      ]),
    );
  }

  get newcomers(): Named[] {
    return this.named.filter((named) => !named.person);
  }

  get joined(): JoinedName[] {
    const names = [...this.doubtful, ...this.joinedTexts.difference(this.doubtful)];
    return names.map((name) => ({
      name,
      isSplit: !this.isKnown(name),
      isDoubtful: this.doubtful.has(name),
    }));
  }

  isKnown(name: string): boolean {
    const key = nameKey(name);
    return (
      this.isSomebodys(key) ||
      this.kept.has(key) ||
      (this.doubtful.has(name) && !this.splits.has(key))
    );
  }

  /** Takes the sides of one tournament, before any is read: `Pan y Vino` among single names is one too. */
  weighSides(sides: readonly string[]): void {
    const texts = [...new Set(sides)].filter((text) => hasLetter(text));
    const unsure = texts.filter((text) => !SURELY_JOINED.test(text));
    const { single = [], joined = [] } = Object.groupBy(unsure, (text) =>
      splitSide(text, NO_NAMES).length > 1 && !this.isSomebodys(nameKey(text))
        ? 'joined'
        : 'single',
    );
    const areRare = single.length > 1 && single.length >= NEARLY_ALL * (texts.length - 1);
    const alone = new Set(areRare && joined.length > 0 ? single.map(nameKey) : []);
    const isPerson = (part: string): boolean =>
      alone.has(nameKey(part)) || this.isSomebodys(nameKey(part));
    for (const text of joined) {
      this.joinedTexts.add(text);
      const parts = splitSide(text, NO_NAMES);
      const couldBeAName = !parts.includes('') && parts.length <= MAX_SIDE_SIZE;
      if (areRare && couldBeAName && !parts.every(isPerson)) this.doubtful.add(text);
    }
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

    const meant = this.meantBy(name);
    const fitting = this.fitting(nameKey(meant));
    if (fitting.length > 1) refuseCell('exchange.namesakes', cell, { name, count: fitting.length });
    const named = this.mention({ name: meant }, fitting[0]);
    this.namedBySpelling.set(name, named);
    return named;
  }

  /** The file's own spelling of a name, where the user has said that two are one person. */
  meantBy(name: string): string {
    const meant = this.spellings.size > 0 ? this.spellings.get(nameKey(name)) : undefined;
    if (meant) for (const one of [meant, name]) this.noteIfUnknown(one);
    return meant ?? name;
  }

  /** For a name that is only kept as a name where it is nobody's: it never makes a newcomer. */
  find(name: string): Person | undefined | 'namesakes' {
    const [person, other] = this.fitting(nameKey(name));
    this.noteIfUnknown(name);
    if (person && !other) this.mention({ name }, person);
    return other ? 'namesakes' : person;
  }

  /** For a roster. Where it lists namesakes, each is another of the club's, or else is new. */
  findAll(roster: readonly Listed[], register: ReadonlyMap<number, RegisterEntry>): Named[] {
    const agree =
      (detail: Detail): Fit =>
      ({ entry }, { id }) =>
        !!entry?.[detail] && entry[detail] === register.get(id)?.[detail];
    const differ: Fit = ({ entry }, { id }) => areOthers(entry, register.get(id));
    const found = new Map<Listed, Person>();
    for (const [key, namesakes] of Map.groupBy(roster, ({ name }) => nameKey(name))) {
      const free = new Set([...this.fitting(key), ...(this.peopleByKey.get(key) ?? [])]);
      const areMissing = namesakes.some((listed) => (listed.namesakes ?? 0) > free.size);
      // Alone of that name, a row that differs is a correction.
      const isAlone = namesakes.length === 1 && free.size === 1;
      const byName = (areMissing ? [isAsListed] : BEST_FIT_FIRST).map(
        (fits): Fit =>
          (listed, person) =>
            fits(listed, person) && (isAlone || !differ(listed, person)),
      );
      const ways = [agree('cardNumber'), agree('bornOn'), ...byName];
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

  /** So that the next file need not ask again. A single word could be anybody in another file. */
  rememberAnswers(): void {
    const { sameAs = [], spellings = [] } = this.choices;
    for (const { name } of [...sameAs, ...spellings]) {
      const key = nameKey(this.spellings.get(nameKey(name)) ?? name);
      const named = this.namedByKey.get(this.links.get(key) ?? key);
      const personId = named && (named.person?.id ?? this.newIds.get(named));
      const written = this.unknownNames.get(nameKey(name));
      if (personId && written?.includes(' ')) rememberSpellings(this.club, personId, [written]);
    }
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
    const namesakes = this.peopleByKey.get(key) ?? this.formerByKey.get(key) ?? [];
    const roster = namesakes.filter((person) => person.status !== 'guest');
    return roster.length > 0 ? roster : namesakes.slice(-1);
  }

  private noteIfUnknown(name: string, key = nameKey(name)): void {
    if (!this.isSomebodys(key) && !this.unknownNames.has(key)) this.unknownNames.set(key, name);
  }

  private isSomebodys(key: string): boolean {
    return this.peopleByKey.has(key) || this.formerByKey.has(key);
  }

  /** Newcomers of one name are one person, unless each is given an `identity`. */
  private mention(listed: Listed, person: Person | undefined, identity?: Listed): Named {
    const { name } = listed;
    const key = nameKey(name);
    this.noteIfUnknown(name, key);
    if (person && !this.peopleByKey.has(key) && !this.links.has(key))
      this.formerNames.set(name, person);
    const who = person?.id ?? identity ?? key;
    const earlier = this.namedByKey.get(who);
    if (earlier) return earlier;
    const named = { ...listed, index: this.named.length, person };
    this.named.push(named);
    this.namedByKey.set(who, named);
    return named;
  }
}

/** Of two who share a name. A card may be renewed under another number, so the birth counts first. */
export function areOthers(a: RegisterEntry | undefined, b: RegisterEntry | undefined): boolean {
  if (a?.bornOn && b?.bornOn)
    return !a.bornOn.startsWith(b.bornOn) && !b.bornOn.startsWith(a.bornOn);
  return !!a?.cardNumber && !!b?.cardNumber && a.cardNumber !== b.cardNumber;
}
