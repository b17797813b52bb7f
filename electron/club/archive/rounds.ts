// Finding a bracket's matches by what they are called: "final", "semi", "third".
import { sql, type SQL } from 'drizzle-orm';
import { readJson } from '#db/json';
import type { Message } from '#engine/refusal';
import { searchKey } from '#engine/text';
import type { Translator } from '#language/translator';
import type { Club } from '../club';
import { anyWrite, remembered } from '../remembered';
import { RoundNames } from '../tournaments/round-names';

/** The brackets, known by any one match's slot. Those of one format and size have the same names. */
const SHAPES = `
  SELECT format, seeds, json_group_array(id) FROM (
    SELECT id, format, (SELECT max(seed) FROM stage_entrants WHERE stage_id = stages.id) AS seeds
    FROM stages WHERE (
      SELECT slot FROM rounds JOIN matches ON round_id = rounds.id WHERE stage_id = stages.id
    ) IS NOT NULL)
  GROUP BY format, seeds`;

const SHORTEST_WORD = 3;

const shapesOf = remembered(anyWrite, (club) => {
  const rows = club.db.$client.prepare<[], [string, number | null, string]>(SHAPES).raw().all();
  return rows.flatMap(([stored, seeds, stageIds]) => {
    const format = readJson('format', stored);
    return format && seeds ? { stageIds, slots: new RoundNames(format, seeds).slots } : [];
  });
});

/** Gives, for a word, a query for the matches so named; or nothing where there is none. */
export function roundFinder(club: Club, { say }: Translator): (word: string) => SQL | undefined {
  const spelled = new Map<string, string[]>();
  const wordsOf = (name: Message): string[] => {
    const key = JSON.stringify(name);
    if (!spelled.has(key)) spelled.set(key, joined(searchKey(say(name))).split(' '));
    return spelled.get(key) ?? [];
  };

  return (word) => {
    if (word.length < SHORTEST_WORD) return undefined;
    const wanted = shapesOf(club).flatMap(({ stageIds, slots }) => {
      const named = slots.filter(({ name }) =>
        wordsOf(name).some((its) => its.startsWith(joined(word))),
      );
      return named.length > 0
        ? { stages: JSON.parse(stageIds), slots: named.map(({ slot }) => slot) }
        : [];
    });
    if (wanted.length === 0) return undefined;
    return sql`
      SELECT matches.id, matches.tournament_id
      FROM json_each(${JSON.stringify(wanted)}) AS shape
      CROSS JOIN json_each(shape.value, '$.stages') AS stage
      CROSS JOIN rounds ON stage_id = stage.value CROSS JOIN matches ON round_id = rounds.id
      WHERE slot IN (SELECT value FROM json_each(shape.value, '$.slots'))`;
  };
}

/** A semi-final is one word, so "final" does not find it. */
function joined(text: string): string {
  return text.replaceAll('-', '');
}
