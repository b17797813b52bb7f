import { z } from 'zod';
import { countThirds, fillCounts } from '#club/sheets/counting';
import { addDeal, correctDeal, declare, removeDeal } from '#club/sheets/deals';
import { claim, reopenGame, setFinalScore, setWinner, stopByClock } from '#club/sheets/endings';
import {
  createFriendly,
  deleteFriendly,
  recentFriendlies,
  repeatFriendly,
} from '#club/sheets/friendlies';
import { checkSlip, setSlip } from '#club/sheets/slips';
import { clearSheet, dropDamagedRows, setDealer, setGoal } from '#club/sheets/upkeep';
import { sheetView } from '#club/sheets/view';
import { sideSchema as side, textBySide } from '#engine/game/sheet';
import { matchLengthSchema, rulesSchema, typedDealSchema } from '#engine/games/rules';
import { declarationSchema } from '#engine/games/tresette/sheet-declarations';
import { typedCountSchema } from '#engine/games/tresette/typed-count';
import { SCORE_UNITS } from '#engine/thirds';
import { MAX_GAMES, MAX_SCORE } from '#engine/vocabulary';
import { change, query } from './command';
import { matchRef, nothing, rowId, typed } from './inputs';

const count = z.int().min(0);
const game = matchRef.extend({ game: z.int().min(1) });
/** Left out, it is the first. */
const ofAnyGame = game.partial({ game: true });
const row = game.extend({ row: count });
const storedDeal = matchRef.extend({ dealId: rowId });

const slipGame = z.union([
  z.object({ scores: textBySide, stopped: z.boolean().default(false) }),
  z.object({ winner: side, wholeMatch: z.boolean().default(true) }),
  z.object({ gamesWon: textBySide, stopped: z.boolean().default(false) }),
]);
const slip = matchRef.extend({
  unit: z.enum(SCORE_UNITS).default('points'),
  games: z.array(slipGame).max(MAX_GAMES),
});

const pile = z.object({ aces: count, figures: count, tricks: count, lastTrick: z.boolean() });
const player = z.object({ personId: rowId.optional(), guest: typed.optional() });
const friendly = z.object({
  rules: rulesSchema,
  length: matchLengthSchema,
  sides: z.array(z.object({ name: typed.nullish(), players: z.array(player).max(3) })).max(5),
});

export const sheetCommands = {
  'sheets.view': query(matchRef, (club, { matchId }) => sheetView(club, matchId)),
  'sheets.fillCounts': query(ofAnyGame.extend(typedCountSchema.shape), fillCounts),
  'sheets.countThirds': query(ofAnyGame.extend({ pile }), countThirds),

  'sheets.addDeal': change(row.extend({ deal: typedDealSchema }), addDeal),
  'sheets.correctDeal': change(storedDeal.extend({ deal: typedDealSchema }), correctDeal),
  'sheets.removeDeal': change(storedDeal, removeDeal),
  'sheets.declare': change(row.extend({ ...declarationSchema.shape, made: z.boolean() }), declare),

  'sheets.checkSlip': query(slip, checkSlip),
  'sheets.setSlip': change(slip, setSlip),
  'sheets.setFinalScore': change(
    game.extend({
      scores: textBySide,
      unit: z.enum(SCORE_UNITS).default('points'),
      stopped: z.boolean().default(false),
    }),
    setFinalScore,
  ),
  'sheets.setWinner': change(
    game.extend({ side, wholeMatch: z.boolean().default(true) }),
    setWinner,
  ),
  'sheets.claim': change(game.extend({ side, right: z.boolean() }), claim),
  'sheets.stopByClock': change(game, stopByClock),
  'sheets.reopenGame': change(game, reopenGame),

  'sheets.setDealer': change(game.extend({ seat: count }), setDealer),
  'sheets.setGoal': change(game.extend({ goal: z.int().min(1).max(MAX_SCORE) }), setGoal),
  'sheets.clear': change(matchRef, clearSheet),
  'sheets.dropDamagedRows': change(matchRef, dropDamagedRows),

  'friendlies.recent': query(nothing, recentFriendlies),
  'friendlies.create': change(friendly, createFriendly),
  'friendlies.repeat': change(matchRef, repeatFriendly),
  'friendlies.delete': change(matchRef, deleteFriendly),
};
