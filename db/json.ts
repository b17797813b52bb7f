// Every kind of JSON value that a club file holds, with its one schema and its one reader.
// Nothing unknown is let through: whatever is added here raises the file's format.
import { z } from 'zod';
import { PACK } from '#engine/cards/card';
import type { DealerDraw, RecordedDeal } from '#engine/game/card-play';
import { ownShapeSchema } from '#engine/games/own/definition';
import { playedRulesSchema } from '#engine/games/played';
import { dealEntrySchema, matchLengthSchema, rulesSchema } from '#engine/games/rules';
import type { NightResult, PointsScheme } from '#engine/league/vocabulary';
import { gameEndingSchema } from '#engine/sheet/facts';
import { prizeSchema } from '#engine/tournament/prize-terms';
import { regulationSchema } from '#engine/tournament/regulation';
import {
  arrangedRoundsSchema,
  calendarSchema,
  entryRulesSchema,
  stageFormatSchema,
  storedStandingsRules,
} from '#engine/tournament/schemas';
import { TOURNAMENT_KINDS, type SlotSource } from '#engine/tournament/vocabulary';

const whole = z.int();
const number = z.number();
const text = z.string();
const listOf = <Item extends z.ZodType>(item: Item): z.ZodType<readonly z.output<Item>[]> =>
  z.array(item);
/** Holds a schema to the type that the engine works with. */
const of = <Value>(schema: z.ZodType<Value>): z.ZodType<Value> => schema;

export const JSON_VALUES = {
  rules: rulesSchema,
  houseRules: listOf(rulesSchema),
  playedRules: playedRulesSchema,
  ownShape: ownShapeSchema,
  length: matchLengthSchema,
  entry: dealEntrySchema,
  ending: gameEndingSchema,

  format: stageFormatSchema,
  standingsRules: storedStandingsRules,
  prize: prizeSchema,
  calendar: calendarSchema,
  regulation: regulationSchema,
  slotSource: of<SlotSource>(
    z.discriminatedUnion('kind', [
      z.strictObject({ kind: z.literal('seed'), seed: whole }),
      z.strictObject({ kind: z.literal(['winner', 'loser']), slot: text }),
    ]),
  ),
  shelvedLengths: listOf(
    z.strictObject({ round: whole, slot: text.nullable(), length: matchLengthSchema }),
  ),
  arranged: arrangedRoundsSchema,
  entryRules: entryRulesSchema,
  categories: listOf(text),

  scheme: of<PointsScheme>(
    z.strictObject({ scale: listOf(number), attendance: number, bestNights: whole.nullable() }),
  ),
  /** The columns of a closed season's table, as they were on the day of closing. */
  frozenNights: listOf(
    z.strictObject({
      tournamentId: whole,
      name: text,
      date: text.nullable(),
      kind: z.enum(TOURNAMENT_KINDS),
      weight: whole,
      state: z.enum(['waiting', 'playing', 'finished']),
    }),
  ),
  nightResults: listOf(
    of<NightResult>(z.strictObject({ night: whole, place: whole, hundredths: number })),
  ),
  honourParts: listOf(z.enum(['year', 'title', 'winners'])),

  dealerDraw: of<DealerDraw>(
    z.strictObject({
      dealer: whole,
      rounds: listOf(listOf(z.strictObject({ seat: whole, card: z.literal(PACK) }))),
    }),
  ),
  recordedDeal: of<RecordedDeal>(
    z.strictObject({
      dealer: whole,
      hands: listOf(listOf(text)),
      stock: listOf(text).optional(),
      moves: listOf(text),
    }),
  ),

  logSubjects: z.record(text, whole),
  /** A text, or the ids of its people, for each side of a match. Anything else has one. */
  logName: listOf(z.union([text, listOf(whole)])),
  logParams: z.record(text, z.union([text, number])),
};

export type JsonName = keyof typeof JSON_VALUES;
export type JsonValue<Name extends JsonName> = z.output<(typeof JSON_VALUES)[Name]>;

/** Gives nothing where the text is damaged, so that one bad value hides no other. */
export function readJson<Name extends JsonName>(
  name: Name,
  stored: string,
): JsonValue<Name> | undefined {
  try {
    return JSON_VALUES[name].parse(JSON.parse(stored)) as JsonValue<Name>;
  } catch {
    return undefined;
  }
}

/** What could not be read back is never written: that would be a fault of the program. */
export function writeJson<Name extends JsonName>(name: Name, value: JsonValue<Name>): string {
  const stored = JSON.stringify(value);
  JSON_VALUES[name].parse(JSON.parse(stored));
  return stored;
}
