// Whether a reply still holds all that it once held.
import { isDeepStrictEqual } from 'node:util';

/** Ratings go through `Math.exp`, whose last digits differ between runtimes. */
const TOLERANCE = 1e-9;

export interface Difference {
  /** Such as `value.rows.2.points`. */
  readonly path: string;
  readonly was: unknown;
  readonly now: unknown;
}

/** `<string>`, `<array>` and so on. Pinned in place of a value, it stands for any of that type. */
export function anyLike(value: unknown) {
  return `<${value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value}>`;
}

/** An object may gain fields. A list keeps its length, unless `mayGrow` says so of its path. */
export function differences(was, now, mayGrow = (_: string) => false, path = ''): Difference[] {
  const within = (key, old, present) =>
    differences(old, present, mayGrow, path ? `${path}.${key}` : `${key}`);
  const changed = [{ path, was, now }];

  if (was === anyLike(now)) return [];
  if (anyLike(was) !== anyLike(now)) return changed;
  if (typeof was === 'number') return Math.abs(was - now) <= TOLERANCE ? [] : changed;
  if (typeof was !== 'object' || was === null) return was === now ? [] : changed;
  if (!Array.isArray(was) || was.length === now.length) {
    return Object.entries(was).flatMap(([key, old]) => within(key, old, now[key]));
  }

  let found = 0;
  for (const item of mayGrow(path) ? now : []) {
    if (found < was.length && within(found, was[found], item).length === 0) found++;
  }
  return mayGrow(path) && found === was.length ? [] : changed;
}

/** `place` is a command and a path, in which `*` stands for any one field or index. */
export function isAt(place: string, command: string, path: string) {
  const pattern = place.replaceAll('.', '\\.').replaceAll('*', '[^. ]+');
  return new RegExp(`^${pattern}$`).test(`${command} ${path}`.trim());
}

export interface Correction {
  readonly at: string;
  readonly was: unknown;
  readonly now: unknown;
  readonly why: string;
}

export function corrects(correction: Correction, command: string, { path, was, now }: Difference) {
  return (
    isAt(correction.at, command, path) &&
    isDeepStrictEqual(correction.was, was) &&
    differences(correction.now, now).length === 0
  );
}
