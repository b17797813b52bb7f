// Puzzles, the deal of the day and a player's record.
import { z } from 'zod';
import { playOn, type TrialView } from '#club/advice/trial';
import { today, type Club } from '#club/club';
import { DAY_TABLE, dealOfTheDay } from '#club/study/day';
import { ownPuzzle, ownPuzzles } from '#club/study/own-puzzles';
import { tablePlayers } from '#club/study/players';
import { puzzleView, solve, type Puzzle } from '#club/study/puzzle';
import { reportOf } from '#club/study/report';
import { reviewOwnDeals } from '#club/study/reviewing';
import { stockKeys, stockPuzzle } from '#club/study/stock';
import { refuse } from '#engine/refusal';
import { trialRequest } from './advice';
import { analysis } from './analysis';
import { action, hostQuery, privateQuery } from './command';
import type { Host } from './host';
import { nothing, rowId } from './inputs';
import { writtenMove } from './play';
import { movesOfDay } from './records';

/** The oldest are forgotten first. */
const MOST_SOLVED = 5000;

const player = z.object({ personId: rowId.nullable() });
const puzzleRef = z.union([
  z.strictObject({ stock: z.int().min(1) }),
  player.extend({ key: z.string().max(40) }).strict(),
]);
const dayRequest = trialRequest.extend({ date: z.iso.date() });

function puzzleAt(host: Host, ref: z.output<typeof puzzleRef>): Puzzle {
  return 'stock' in ref ? stockPuzzle(ref.stock) : ownPuzzle(host.club(), ref);
}

function withSolved<Listed extends { key: string }>(
  host: Host,
  puzzles: readonly Listed[],
): (Listed & { isSolved: boolean })[] {
  const solved = new Set(host.preferences.current.solvedPuzzles);
  return puzzles.map((puzzle) => ({ ...puzzle, isSolved: solved.has(puzzle.key) }));
}

function noteSolved({ preferences, session }: Host, { key }: Puzzle): void {
  const others = preferences.current.solvedPuzzles.filter((each) => each !== key);
  preferences.change({ solvedPuzzles: [...others, key].slice(-MOST_SOLVED) });
  session.announce();
}

async function playDay(host: Host, input: z.output<typeof dayRequest>): Promise<TrialView> {
  const { date } = input;
  const view = await playOn(host.bots, dealOfTheDay(date), input);
  host.preferences.change({ dealOfTheDay: { date, moves: [...view.moves] } });
  return view;
}

/** Gives the club that is open now, whenever it is free; another club's ids would name other deals. */
function sameClub(host: Host): () => Promise<Club> {
  const club = host.club();
  return async () => {
    await host.session.whenFree();
    return host.session.current === club ? club : refuse('backups.overtaken');
  };
}

export const studyCommands = {
  'study.players': privateQuery(nothing, tablePlayers),
  'study.report': privateQuery(player, reportOf),
  'study.reviewDeals': analysis('reviewDeals', player, async (host, input, study) => {
    await reviewOwnDeals(sameClub(host), study, input);
    return true;
  }),

  'study.stock': hostQuery(nothing, (host) =>
    withSolved(
      host,
      stockKeys().map((key) => ({ key })),
    ),
  ),
  // Not queries, although they store nothing: the hall window must never be shown a hand.
  'study.ownPuzzles': action(player, (host, input) =>
    withSolved(host, ownPuzzles(host.club(), input)),
  ),
  'study.puzzle': action(puzzleRef, (host, ref) => puzzleView(puzzleAt(host, ref))),
  'study.answer': analysis(
    'answer',
    z.object({ puzzle: puzzleRef, move: writtenMove }),
    async (host, input, { bots }) => {
      const puzzle = puzzleAt(host, input.puzzle);
      const solution = await solve(bots, puzzle, input.move);
      if (solution.isRight) noteSolved(host, puzzle);
      return solution;
    },
  ),

  'study.today': hostQuery(nothing, (host) => {
    const date = today(host.club());
    return { date, moves: movesOfDay(host, date), table: DAY_TABLE };
  }),
  'study.playDay': action(dayRequest, playDay),
};
