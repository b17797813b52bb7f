// A tournament's plan, and the rounds that are drawn from it.
import { z } from 'zod';
import { arrangeRound, openRounds } from '#club/tournaments/arranging';
import { deleteRound, drawNext, pairAgain, setRoundLength } from '#club/tournaments/draw';
import { moveRound, postponeFixture } from '#club/tournaments/fixtures';
import { planOptions } from '#club/tournaments/format-choices';
import { choosePlan } from '#club/tournaments/plan';
import { swapEntrants } from '#club/tournaments/swap';
import { bracketView } from '#club/tournaments/views/bracket';
import { hatView } from '#club/tournaments/views/entrants';
import { roundView } from '#club/tournaments/views/round';
import { matchLengthSchema } from '#engine/games/rules';
import { ARRANGEMENTS, MAX_STAGES, type StageFormat } from '#engine/tournament/vocabulary';
import { change, query } from './command';
import { isoDate, matchRef, rowId, rowIds, tournamentRef } from './inputs';

/** Bounds abuse only: a plan says for itself what is wrong with it, and what would work. */
const count = z.int().min(1).max(1000);
const round = z.object({ roundId: rowId });

const layout = z
  .array(z.object({ group: count, place: count }).nullable())
  .max(2048)
  .readonly();

const format: z.ZodType<StageFormat, StageFormat> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('round-robin'), cycles: z.literal([1, 2]), groups: count }),
  z.object({ kind: z.literal('swiss'), rounds: count }),
  z.object({ kind: z.literal('danish'), rounds: count }),
  z.object({
    kind: z.literal('knockout'),
    thirdPlace: z.boolean(),
    consolation: z.boolean().optional(),
    survivors: count.optional(),
    layout: layout.optional(),
  }),
  z.object({ kind: z.literal('double-elimination'), secondFinal: z.boolean() }),
  z.object({ kind: z.literal('drawn-partners'), rounds: count }),
  z.object({ kind: z.literal('tables'), rounds: count }),
  z.object({ kind: z.literal('mitchell'), rounds: count }),
  z.object({ kind: z.literal('play-offs'), size: count }),
  z.object({ kind: z.literal('table-knockout'), advance: count }),
]);

const plan = z
  .array(z.object({ format, qualifiers: count.nullable(), carried: z.boolean().optional() }))
  .min(1)
  .max(MAX_STAGES)
  .readonly();

export const stageCommands = {
  'tournaments.round': query(tournamentRef.extend({ roundId: rowId.nullish() }), roundView),
  'tournaments.bracket': query(tournamentRef, bracketView),
  'tournaments.hat': query(tournamentRef, hatView),
  'tournaments.planOptions': query(tournamentRef, planOptions),
  'tournaments.openRounds': query(z.object({ entrantId: rowId }), openRounds),
  'tournaments.arrangeRound': change(
    z.object({
      entrantId: rowId,
      stage: count,
      round: count,
      kind: z.enum(ARRANGEMENTS).nullable(),
    }),
    arrangeRound,
  ),
  'tournaments.choosePlan': change(tournamentRef.extend({ plan: plan.nullable() }), choosePlan),
  'tournaments.draw': change(
    tournamentRef.extend({ roundsDrawn: z.int().min(0), hat: rowIds.optional() }),
    drawNext,
  ),
  'tournaments.pairAgain': change(round.extend({ drawSeed: z.int().nullable() }), pairAgain),
  'tournaments.deleteRound': change(round.extend({ whole: z.boolean().optional() }), deleteRound),
  'tournaments.setRoundLength': change(
    round.extend({ length: matchLengthSchema.nullable() }),
    setRoundLength,
  ),
  'tournaments.swap': change(round.extend({ first: rowId, second: rowId }), swapEntrants),
  'tournaments.moveRound': change(round.extend({ date: isoDate }), moveRound),
  'tournaments.postpone': change(matchRef.extend({ date: isoDate }), postponeFixture),
};
