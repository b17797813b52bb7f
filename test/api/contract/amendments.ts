// The two ways in which a reply may differ from a release's, other than by new fields.
// A place is written as the contract test prints it; `*` stands for any one field or index.
import fs from 'node:fs';
import type { Correction } from './replies';

/** Lists of what is on offer. They may gain items, and keep the old ones in their order. */
export const GROWING_LISTS = [
  'folder',
  'learn.ruleBook value.variants',
  'ratings.tables value',
  'tournaments.finish refusal.consequences',
  'tournaments.setUp value.choices',
  'tournaments.setUp value.entrantSizes',
];

/**
 * Results that a release gave wrongly. For example:
 * `{ at: 'tournaments.standings value.rows.*.points', was: 3, now: 4, why: 'A bye is a win' }`
 */
export const CORRECTIONS: Correction[] = [
  ...listedIn('rests-made-up', 'One win in one match, with a rest, is above one win in two'),
  ...[
    ['person', 'Elsa'],
    ['person', 'Dino'],
    ['otherPerson', 'Dino'],
    ['tournament', 'Saturday'],
    ['entrant', 'Bice / Dino'],
  ].map(([subject, now]) => ({
    at: `history.log value.*.what.params.${subject}`,
    was: '…',
    now,
    why: 'The log names what has been deleted or merged',
  })),

  ...[
    { field: 'id', was: 11, now: 1 },
    { field: 'name', was: 'Lia', now: 'Ada' },
  ].map(({ field, ...change }) => ({
    at: `tournaments.results value.rounds.0.matches.0.sides.1.entrants.0.people.0.${field}`,
    ...change,
    why: 'A past match names those who played it, and not a later substitute',
  })),
];

/** For one correction that moves many values, such as a place and the season that follows it. */
function listedIn(name: string, why: string): Correction[] {
  const text = fs.readFileSync(`${import.meta.dirname}/corrected/${name}.jsonl`, 'utf8');
  return text
    .trimEnd()
    .split('\n')
    .map((line) => ({ ...JSON.parse(line), why }));
}
