import { z } from 'zod';
import {
  changeOwnGame,
  createOwnGame,
  deleteOwnGame,
  ownGamesView,
  retireOwnGame,
} from '#club/games/own-games';
import { setHouseRules } from '#club/games/house-rules';
import { gameChoices, usualRules } from '#club/games/rules';
import { ownGameIdSchema, ownShapeSchema } from '#engine/games/own/definition';
import { rulesSchema, seatingOf } from '#engine/games/rules';
import { termsOnPaper } from '#engine/sheet/terms';
import { change, hostQuery, query } from './command';
import { nothing, typed } from './inputs';

const { target, deals, ...fixed } = ownShapeSchema.shape;
const ownGame = z.object({ game: ownGameIdSchema });
const form = z.object({
  name: typed,
  ...fixed,
  target: target.unwrap().nullish(),
  deals: deals.unwrap().nullish(),
});

/** The rules that were in a form may be half typed. */
const choice = z.object({ kind: typed, before: rulesSchema.optional().catch(undefined) });

export const gameCommands = {
  'games.choices': query(nothing, gameChoices),
  'games.own': query(nothing, ownGamesView),
  'games.create': change(form, createOwnGame),
  'games.change': change(form.extend(ownGame.shape), changeOwnGame),
  'games.retire': change(ownGame.extend({ retired: z.boolean() }), retireOwnGame),
  'games.delete': change(ownGame, deleteOwnGame),

  'rules.usual': query(choice, usualRules),
  'rules.setHouse': change(z.object({ games: z.array(rulesSchema).min(1).max(50) }), setHouseRules),
  /** Fills in the rules that are not said. */
  'rules.complete': hostQuery(rulesSchema, (_, rules) => rules),
  'rules.shape': hostQuery(rulesSchema, (_, rules) => seatingOf(rules)),
  'rules.onPaper': hostQuery(rulesSchema, (_, rules) => termsOnPaper(rules, { kind: 'one-game' })),
};
