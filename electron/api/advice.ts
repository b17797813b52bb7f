import { z } from 'zod';
import { hintAt, matchUpTo, refuseDuringTournamentMatch } from '#club/advice/coached';
import { seatInDeal } from '#club/advice/course';
import { luckAndPlay, type LuckAndPlay } from '#club/advice/luck';
import { reviewDeal } from '#club/advice/review';
import { creditIn, sameCards } from '#club/advice/same-cards';
import type { Study } from '#club/advice/study';
import { costsAfter, playOn, type Trial, type TrialView } from '#club/advice/trial';
import type { Sitter } from '#club/play/table';
import type { Totals } from '#engine/game/totals';
import { playOf } from '#engine/games/played';
import { analysis, cancelAnalysis, taskRef } from './analysis';
import { action } from './command';
import type { Host } from './host';
import { nothing, rowId } from './inputs';
import { position, writtenMove } from './play';
import { replayOf, replaySource } from './records';

/** Several times the longest deal. */
const MOST_MOVES = 400;

const seat = z.int().min(0);
const reviewed = z.object({ source: replaySource, deal: z.int().min(1), seat });
const summed = z.object({ matchId: rowId, game: z.int().min(1), seat });
const moves = z.array(writtenMove).max(MOST_MOVES).readonly();
const tried = reviewed.extend({ from: z.int().min(0), moves });

export const trialRequest = z.object({ moves, next: writtenMove.nullable().optional() });

export interface TryAgainView extends TrialView {
  readonly sitters: readonly Sitter[];
  /** What the real deal credited; null where a record leaves it unfinished. */
  readonly before: Totals | null;
}

export interface MatchSummary extends LuckAndPlay {
  /** Which deal each of `deals` is. */
  readonly places: readonly { readonly game: number; readonly deal: number }[];
}

function trialOf(
  host: Host,
  { source, deal, seat, from = 0 }: z.output<typeof reviewed> & { from?: number },
): Trial & { sitters: readonly Sitter[] } {
  if (source && 'matchId' in source) refuseDuringTournamentMatch(host.club(), source);
  const game = replayOf(host, source);
  return { ...seatInDeal(game, deal, seat), from, sitters: game.sitters };
}

async function tryAgain(
  host: Host,
  input: z.output<typeof tried> & z.output<typeof trialRequest>,
): Promise<TryAgainView> {
  const trial = trialOf(host, input);
  const { rules, deal, sitters } = trial;
  const before = playOf(rules).seatToAct(deal.state) === null ? creditIn(rules, deal.state) : null;
  return { ...(await playOn(host.bots, trial, input)), sitters, before };
}

async function summary(
  host: Host,
  input: z.output<typeof summed>,
  study: Study,
): Promise<MatchSummary> {
  refuseDuringTournamentMatch(host.club(), input);
  const deals = matchUpTo(host.club(), input).flatMap((played) =>
    played.replay.deals.map((_, index) => ({
      place: { game: played.game, deal: index + 1 },
      table: seatInDeal(played, index + 1, input.seat),
    })),
  );
  const tables = deals.map(({ table }) => table);
  return { ...(await luckAndPlay(study, tables)), places: deals.map(({ place }) => place) };
}

export const adviceCommands = {
  'advice.hint': analysis('hint', position, (host, at, { bots }) => hintAt(host.club(), bots, at)),
  'advice.review': analysis('review', reviewed, (host, { source, deal, seat }, study) =>
    reviewDeal(study, seatInDeal(replayOf(host, source), deal, seat)),
  ),
  'advice.sameCards': analysis('sameCards', reviewed, (host, input, study) =>
    sameCards(study, trialOf(host, input)),
  ),
  'advice.summary': analysis('summary', summed, summary),
  'advice.tryAgain': action(tried.extend(trialRequest.shape), tryAgain),
  'advice.costs': analysis('costs', tried, (host, input, { bots }) =>
    costsAfter(bots, trialOf(host, input), input.moves),
  ),
  'advice.cancel': action(taskRef, cancelAnalysis),
  'advice.cancelReview': action(nothing, (host) => cancelAnalysis(host, { task: 'review' })),
};
