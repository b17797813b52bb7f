import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Club } from '#club/club';
import { deal, playAgain, seatingsOf, sitDown } from '#club/play/dealing';
import { drawCurtain, liftCurtain } from '#club/play/looking';
import { botTurn, makeBotMove, makeMove, takeBack } from '#club/play/moves';
import { giveSign, opinionsAt } from '#club/play/partners';
import type { Position } from '#club/play/table';
import { playLinks, recentTables, tableView, type TableView } from '#club/play/view';
import type { MatchRef } from '#club/sheets/sheet';
import { transact } from '#club/transaction';
import { allSeats, rulesSchema, sideOfSeat } from '#engine/games/rules';
import { refuse } from '#engine/refusal';
import { BOT_LEVELS } from '#engine/vocabulary';
import { action, change, hostQuery, query, type Command } from './command';
import type { Host } from './host';
import { matchRef, nothing, rowId, typed } from './inputs';

const OUTSIDE_UNDO = { undoable: false };

export const position = matchRef.extend({ step: z.string().max(40) });

const sitter = z.union([
  z.strictObject({ bot: z.enum(BOT_LEVELS) }),
  z.strictObject({ personId: rowId }),
  z.strictObject({ guest: typed.optional() }),
]);
const newTable = z.object({ rules: rulesSchema, seats: z.array(sitter).max(6) });
export const writtenMove = z.string().max(40);
const anySeat = z.int().min(0);

/** Something done at the table. It is answered with the table as it then stands. */
function atTable<Schema extends z.ZodType<MatchRef>>(
  input: Schema,
  useCase: (club: Club, input: z.output<Schema>) => void,
): Command<Schema, TableView> {
  return action(input, (host, parsed) => {
    const club = host.club();
    transact(club, () => useCase(club, parsed), OUTSIDE_UNDO);
    return tableView(club, parsed);
  });
}

async function playBot(host: Host, at: Position): Promise<TableView> {
  const club = host.club();
  const turn = botTurn(club, at);
  const move = await host.bots.chooseMove(turn);
  // Another club's ids would name another match.
  if (host.session.current !== club) refuse('play.stale');
  // A partner's sign has come meanwhile, so it thinks again.
  if (!isDeepStrictEqual(botTurn(club, at).view, turn.view)) return playBot(host, at);
  transact(club, () => makeBotMove(club, { ...at, move }), OUTSIDE_UNDO);
  return tableView(club, at);
}

export const playCommands = {
  'play.sidesOfSeats': hostQuery(rulesSchema, (_, rules) =>
    allSeats(rules).map((seat) => sideOfSeat(rules, seat)),
  ),
  'play.seatings': hostQuery(rulesSchema, (_, rules) => seatingsOf(rules)),
  'play.recent': query(nothing, recentTables),
  'play.links': query(matchRef, playLinks),
  'play.sitDown': change(newTable, sitDown, OUTSIDE_UNDO),
  'play.again': change(matchRef, playAgain, OUTSIDE_UNDO),

  // Not queries, although they store nothing: the hall window must never be shown a hand.
  'play.open': action(matchRef, (host, input) => {
    drawCurtain(host.club());
    return tableView(host.club(), input);
  }),
  'play.look': action(position.extend({ seat: anySeat.optional() }), (host, at) => {
    liftCurtain(host.club(), at);
    return tableView(host.club(), at);
  }),

  'play.deal': atTable(position, deal),
  'play.move': atTable(position.extend({ move: writtenMove, by: anySeat.optional() }), makeMove),
  'play.sign': atTable(
    matchRef.extend({ game: z.int().min(1), deal: z.int().min(1), move: writtenMove }),
    giveSign,
  ),
  'play.opinions': action(position, (host, at) => opinionsAt(host.club(), host.bots, at)),
  'play.takeBack': atTable(position, takeBack),
  'play.botMove': action(position, playBot),
};
