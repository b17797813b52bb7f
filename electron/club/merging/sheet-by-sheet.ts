// Two secretaries may well enter different fixtures of one league, so a tournament that both have
// changed is merged sheet by sheet, as long as its draw is the same.
import { message } from '#engine/refusal';
import { subjectNames } from '../history/subjects';
import type { Step } from './differences';
import { ABOUT_IT, changesOf, keepCurrency, scoreOf } from './events';
import { addressesIn, LINKED_TABLES } from './links';
import type { Merger } from './merger';
import { prevailing, type Pair, type Touch } from './pairing';
import type { Entry } from './parting';
import { isSweeping, latest, withCardPlay, type Thing } from './things';
import { contentOf, partsOf, readTree, rowsIn, type Resolver, type Tree } from './trees';

/** The rows of a tournament that its sheets refer to. */
const SKELETON = ['tournaments', 'stages', 'rounds', 'entrants'];

export function sheetBySheet(
  merger: Merger,
  pair: Pair<Thing & { readonly isImported: boolean }>,
  trees: Pair<Tree>,
): Step[] | undefined {
  const { here, there } = merger;
  const drawOf = (side: 'here' | 'there'): string => {
    const copy = merger[side];
    const addresses = addressesIn(copy.sqlite, pair[side].id, merger.comparing(copy));
    const sizes = SKELETON.map((table) => rowsIn(trees[side], table).length);
    return JSON.stringify([sizes, LINKED_TABLES.map((table) => [...addresses[table].values()])]);
  };
  if (pair.here.isImported || pair.there.isImported || drawOf('here') !== drawOf('there'))
    return undefined;

  const alongside = (table: string): [number, number][] =>
    rowsIn(trees.there, table).map(({ id }, at) => [id, rowsIn(trees.here, table)[at]?.id ?? 0]);
  const inner = new Map(SKELETON.map((table) => [table, new Map(alongside(table))]));
  const through =
    (outer: Resolver): Resolver =>
    (table, id) =>
      inner.get(table)?.get(id) ?? outer(table, id);
  const areEqual = (both: Pair<Tree>): boolean =>
    contentOf(both.here, merger.comparing(here)) ===
    contentOf(both.there, through(merger.comparing(there)));
  const { name: title, date } = pair.here;
  const resolve = through(merger.resolve);

  const steps: Step[] = [];
  const following: (() => void)[] = [];
  for (const [otherId, ownId] of alongside('matches')) {
    const sheets = {
      here: readTree(here.sqlite, 'matches', ownId),
      there: readTree(there.sqlite, 'matches', otherId),
    };
    if (areEqual(sheets)) continue;
    const changes = {
      here: here.news.about('match', ownId),
      there: there.news.about('match', otherId),
    };
    const touchOf = (side: 'here' | 'there'): Touch => {
      if (changes[side].some(({ key }) => !ABOUT_IT.test(key))) return 'yes';
      const isWritten = rowsIn(sheets[side], 'games').length > 0;
      return isWritten && (pair.isByKey || merger[side].news.unnamed.some(isSweeping))
        ? 'maybe'
        : 'no';
    };
    const touches = withCardPlay(
      merger,
      { here: touchOf('here'), there: touchOf('there') },
      sheets,
    );
    const take = (): void => merger.replace(sheets, { kept: ['matches'], title, resolve });
    const winner = prevailing(touches.here, touches.there);
    if (touches.here === 'no' && touches.there === 'no') following.push(take);
    if (winner === 'here') continue;
    steps.push({
      id: `sheet ${otherId}`,
      sort: 'tournaments',
      outcome: winner ? 'changed' : 'conflict',
      name: `${title}: ${subjectNames(here.club, { match: ownId }).match}`,
      date,
      here: [scoreOf(here, ownId), ...latest(here, changes.here)],
      there: [scoreOf(there, otherId), ...latest(there, changes.there)],
      take,
    });
  }

  // All else is one thing, with the sheets that it has changed, as a withdrawal does.
  const withoutSheets = (tree: Tree): Tree =>
    new Map([...tree].filter(([table]) => !partsOf('matches').has(table)));
  const frames = { here: withoutSheets(trees.here), there: withoutSheets(trees.there) };
  const changesTo = (side: 'here' | 'there'): Entry[] =>
    changesOf(merger[side].news, pair[side]).filter(({ subjects }) => !subjects.match);
  const touchOf = (side: 'here' | 'there'): Touch =>
    changesTo(side).length > 0 || pair.isByKey || merger[side].news.unnamed.some(isSweeping)
      ? 'maybe'
      : 'no';
  const winner = prevailing(touchOf('here'), touchOf('there'));
  if (winner === 'here' || (areEqual(frames) && (!winner || following.length === 0))) return steps;
  const frame: Step = {
    id: `frame ${pair.there.id}`,
    sort: 'tournaments',
    outcome: winner ? 'changed' : 'conflict',
    name: title,
    date,
    here: [message('merging.about.frame'), ...latest(here, changesTo('here'))],
    there: [message('merging.about.frame'), ...latest(there, changesTo('there'))],
    take() {
      merger.replace(frames, { kept: SKELETON, title });
      keepCurrency(merger, pair.here.id);
      for (const take of following) take();
    },
  };
  return [frame, ...steps];
}
