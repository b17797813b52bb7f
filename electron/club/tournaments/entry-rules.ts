// Squads and categories: what a tournament's entry rules mean for its entrants.
import type { Club } from '#club/club';
import { askIfAny, nameLine } from '#club/history/notes';
import { checkedName } from '#club/names';
import { refuse } from '#engine/refusal';
import { nameKey } from '#engine/text';
import {
  MAX_CATEGORIES,
  NO_ENTRY_RULES,
  squadSizeOf,
  type EntryRules,
} from '#engine/tournament/entry-vocabulary';
import { entrantName } from './names';
import { updateEntrant, updateTournament } from './rows';
import { readTournament, type StoredEntrant, type StoredTournament } from './stored';

type Terms = Pick<StoredTournament, 'entryRules' | 'entrantSize'>;

export function entryRulesOf({ entryRules }: Pick<Terms, 'entryRules'>): EntryRules {
  return entryRules ?? NO_ENTRY_RULES;
}

/** The most people that one entry can hold. */
export function rosterLimit(tournament: Terms): number {
  return squadSizeOf(tournament) ?? tournament.entrantSize;
}

/** The regulation's own, and then any that only entries have. */
export function categoriesOf(tournament: StoredTournament): string[] {
  const onEntries = [...tournament.entrants.values()].flatMap(({ categories }) => categories ?? []);
  return distinctNames([...entryRulesOf(tournament).categories, ...onEntries]);
}

export function entrantsInCategory(tournament: StoredTournament, name: string): StoredEntrant[] {
  const key = nameKey(name);
  return [...tournament.entrants.values()].filter(({ categories }) =>
    categories?.some((own) => nameKey(own) === key),
  );
}

/** Of two spellings of one name, the first stays. */
export function distinctNames(names: readonly string[]): string[] {
  return [...Map.groupBy(names, nameKey).values()].flatMap((same) => same.slice(0, 1));
}

/** Adds to the tournament's list those that it lacks, and gives them all as it spells them. */
export function admitCategories(
  club: Club,
  tournament: StoredTournament,
  typed: readonly string[],
): string[] {
  const names = typed.map((name) => checkedName(name, 'categories'));
  const known = categoriesOf(tournament);
  const categories = distinctNames([...known, ...names]);
  if (categories.length > MAX_CATEGORIES) {
    refuse('entrants.too-many-categories', { limit: MAX_CATEGORIES }, 'categories');
  }
  if (categories.length > known.length) {
    const entryRules = { ...entryRulesOf(tournament), categories };
    updateTournament(club, tournament.id, { entryRules });
  }
  const wanted = new Set(names.map(nameKey));
  return categories.filter((name) => wanted.has(nameKey(name)));
}

/** After a change of settings. A category that was struck off the list leaves its entries too. */
export function followEntryRules(club: Club, before: StoredTournament): void {
  const after = readTournament(club, before.id);
  checkRostersFit(before, after);
  if (JSON.stringify(after.entryRules) === JSON.stringify(before.entryRules)) return;

  const rules = entryRulesOf(after);
  const categories = distinctNames(
    rules.categories.map((name) => checkedName(name, 'entryRules.categories')),
  );
  if (after.entryRules) updateTournament(club, after.id, { entryRules: { ...rules, categories } });
  const listed = new Set(categories.map(nameKey));
  const losing = [...after.entrants.values()].flatMap((entrant) => {
    const kept = entrant.categories?.filter((name) => listed.has(nameKey(name))) ?? [];
    return kept.length < (entrant.categories?.length ?? 0) ? { entrant, kept } : [];
  });
  const lines = losing.map(({ entrant }) => nameLine(entrantName(entrant)));
  askIfAny(club, 'entrants.category-in-use', lines);
  for (const { entrant, kept } of losing)
    updateEntrant(club, entrant.id, { categories: orNull(kept) });
}

export function orNull(categories: readonly string[]): readonly string[] | null {
  return categories.length > 0 ? categories : null;
}

/** A change in how many play regroups the entrants; a smaller squad must not break one up. */
function checkRostersFit(before: StoredTournament, after: StoredTournament): void {
  if (after.entrantSize !== before.entrantSize) return;
  const [largest] = [...after.entrants.values()].sort((a, b) => b.people.length - a.people.length);
  if (!largest || largest.people.length <= Math.max(rosterLimit(after), before.entrantSize)) return;
  const params = { name: entrantName(largest), size: largest.people.length };
  refuse('entrants.roster-larger', params, 'entryRules.squadSize');
}
