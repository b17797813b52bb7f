// A bracket laid out by hand: which place of which group stands in each slot.
import { chunks, range } from '../lists';
import { required, type MessageParams, type RefusalCode } from '../refusal';
import { groupOfSeed } from './groups';
import { seedApart } from './seeding';
import { bracketSize, seedOrder } from './slots';
import type { FormatOf, FormatProblem } from './stage';
import { groupLetter, type GroupPlace, type Layout, type StageFormat } from './vocabulary';

/** Every place in a stage's tables: the winners of the groups, then the runners-up, and so on. */
export function groupPlaces(format: StageFormat, entrants: number): GroupPlace[] {
  const groups = 'groups' in format ? Math.max(1, format.groups) : 1;
  const bySeed = Map.groupBy(range(entrants), (index) => groupOfSeed(index + 1, groups));
  return [...bySeed]
    .flatMap(([group, own]) => own.map((_, index) => ({ group, place: index + 1 })))
    .sort((a, b) => a.place - b.place || a.group - b.group);
}

/** What seeding would give these places: the best meet the worst, and group mates meet late. */
export function usualLayout(places: readonly GroupPlace[], survivors = 1): Layout {
  const ranked = places.map(({ group }, entrant) => ({ entrant, group }));
  const seeded = seedApart(ranked, survivors).map((index) => required(places[index]));
  return seedOrder(bracketSize(places.length, survivors)).map((seed) => seeded[seed - 1] ?? null);
}

/** `places` are those of the stage before, of which `count` go through. */
export function layoutProblem(
  format: FormatOf<'knockout'>,
  places: readonly GroupPlace[],
  count: number,
): FormatProblem | null {
  const { layout, survivors } = format;
  if (!layout) return null;
  const usual = (): Layout => usualLayout(places.slice(0, count), survivors);
  const problem = (code: RefusalCode, params: MessageParams, nearest: Layout): FormatProblem => ({
    code,
    params,
    field: 'layout',
    nearest: { ...format, layout: nearest },
  });

  const filled = layout.filter((slot) => slot !== null);
  if (layout.length !== bracketSize(count, survivors) || filled.length !== count) {
    return problem('formats.layout-count', { filled: filled.length, qualifiers: count }, usual());
  }
  if (chunks(layout, 2).some((match) => match.every((slot) => slot === null))) {
    return problem('formats.layout-empty-match', {}, usual());
  }

  const keyOf = ({ group, place }: GroupPlace): string => `${group} ${place}`;
  const known = new Set(places.map(keyOf));
  const taken = new Set<string>();
  const wrong = layout.flatMap((slot, index) => {
    if (!slot) return [];
    const isWrong = taken.has(keyOf(slot)) || !known.has(keyOf(slot));
    taken.add(keyOf(slot));
    return isWrong ? { slot, index } : [];
  });
  const [first] = wrong;
  if (!first) return null;

  const spare = places.filter((place) => !taken.has(keyOf(place)));
  const mended = wrong.reduce((all, { index }, at) => all.with(index, spare[at] ?? null), layout);
  const { group, place } = first.slot;
  const code = known.has(keyOf(first.slot)) ? 'formats.slot-twice' : 'formats.no-such-place';
  return problem(code, { place, letter: groupLetter(group) }, mended);
}
