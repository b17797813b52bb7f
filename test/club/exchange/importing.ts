import fs from 'node:fs';
import type { Club } from '#club/club';
import { importSource, previewImport } from '#club/exchange/importing/import';
import type { ImportChoices } from '#club/exchange/importing/plan';
import { readSource } from '#club/exchange/reading/source';
import { listPeople } from '#club/members/people';
import { transact } from '#club/transaction';
import type { ImportKind } from '#engine/exchange/vocabulary';
import { Refusal } from '#engine/refusal';

export type Content = string | Uint8Array;

export const HEADINGS = 'round;side_a;score_a;score_b;side_b';

export const samplePath = (name: string) => `test/samples/${name}`;
export const expected = (name: string) =>
  JSON.parse(fs.readFileSync(samplePath(`${name}.expected.json`), 'utf8'));

export function sourceOf(content: Content, kind?: ImportKind) {
  return readSource({ name: 'Serata.csv', bytes: Buffer.from(content) }, kind);
}

export async function preview(
  club: Club,
  kind: ImportKind,
  content: Content,
  choices: ImportChoices = {},
) {
  return previewImport(club, { source: await sourceOf(content, kind), choices });
}

export async function importInto(
  club: Club,
  kind: ImportKind,
  content: Content,
  choices: ImportChoices = {},
) {
  const source = await sourceOf(content, kind);
  return transact(club, () => importSource(club, { source, choices }));
}

export async function refusalOfImport(
  club: Club,
  kind: ImportKind,
  content: Content,
  choices: ImportChoices = {},
) {
  const error = await importInto(club, kind, content, choices).catch((thrown) => thrown);
  if (error instanceof Refusal) return error.data;
  throw error instanceof Error ? error : new Error('Expected a refusal');
}

export const rosterOf = (club: Club) => listPeople(club).map(({ name }) => name);

/** Each stored match as `round kind side score side score`, to compare at a glance. */
export function matchesOf(club: Club) {
  const query = `
    SELECT rounds.number || ' ' || kind || ' ' || group_concat(
      (SELECT group_concat(name, '+' ORDER BY players.position)
       FROM players JOIN people ON people.id = person_id WHERE side_id = sides.id)
      || coalesce(' ' || score, '') || iif(forfeited, ' forfeited', ''), ', ' ORDER BY sides.position)
    FROM matches JOIN rounds ON rounds.id = round_id JOIN sides ON sides.match_id = matches.id
      JOIN cached_sides ON side_id = sides.id
    GROUP BY matches.id`;
  return club.db.$client.prepare(query).pluck().all();
}
