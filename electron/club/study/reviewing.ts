// Fills in the reviews that a player's record lacks, the newest first.
import { and, eq } from 'drizzle-orm';
import type { Weighing } from '#bots/bot';
import type { Bots } from '#bots/jobs';
import { REVIEWERS } from '#bots/reviewers';
import { seedAt } from '#bots/seed';
import { statementOf } from '#db/prepared';
import { cachedMistakes, cachedReviews } from '#db/schema/reviews';
import type { Notation } from '#engine/cards/card';
import type { MistakeKind } from '#engine/game/mistakes';
import type { Seat } from '#engine/game/seats';
import { notationOf, playOf } from '#engine/games/played';
import { Refusal } from '#engine/refusal';
import { isAuctionMove } from '#engine/table/vocabulary';
import { refuseDuringTournamentMatch } from '../advice/coached';
import { seatInDeal, type SeatInDeal } from '../advice/course';
import { turnsOf } from '../advice/review';
import type { Study } from '../advice/study';
import type { Club } from '../club';
import { storedReplay, type Replayable } from '../play/replay';
import { transact } from '../transaction';
import { NEWEST_FIRST, rowsOfPlayer, type PlayerRef } from './players';

/** By how much a puzzle's answer beats every other move: thirds, or hundredths of the chance of winning. */
const LEAST_LEAD: Record<Notation, number> = { tresette: 0.5, truco: 2 };

export interface OwnDeal {
  readonly matchId: number;
  readonly game: number;
  readonly deal: number;
  readonly seat: Seat;
}

interface DueDeal extends OwnDeal {
  readonly playedDealId: number;
}

type FinishedDeal = SeatInDeal & Pick<Replayable, 'sitters'>;

interface DealReview {
  readonly lost: number;
  readonly mistakes: readonly { move: number; kind: MistakeKind; isPuzzle: boolean }[];
}

const DUE = `
  SELECT match_id AS matchId, game_number AS game, deal_number AS deal, seat, deal_id AS playedDealId
  FROM own_deals WHERE review_id IS NULL ORDER BY ${NEWEST_FIRST}`;
const RECORD = 'SELECT record FROM played_deals WHERE id = ?';

/**
 * Each deal is stored as soon as it is judged, so cancelling loses nothing. `openClub` waits until
 * the club may be used, and refuses once it has been closed.
 */
export async function reviewOwnDeals(
  openClub: () => Promise<Club>,
  { bots, onProgress }: Study,
  player: PlayerRef,
): Promise<void> {
  const due = rowsOfPlayer<DueDeal>(await openClub(), DUE, player);
  for (const [done, own] of due.entries()) {
    onProgress(done, due.length);
    const club = await openClub();
    const record = recordNow(club, own);
    const played = finishedDeal(club, own);
    if (!played || record === undefined) continue;
    const review = await judgeDeal(bots, played);
    storeReview(await openClub(), own, record, review);
  }
}

/** Nothing for a deal that may not be shown yet, has gone, or is damaged. */
export function finishedDeal(club: Club, own: OwnDeal): FinishedDeal | undefined {
  try {
    refuseDuringTournamentMatch(club, own);
    const game = storedReplay(club, own);
    return { ...seatInDeal(game, own.deal, own.seat), sitters: game.sitters };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function hasOneAnswer({ moves }: Weighing, notation: Notation): boolean {
  const rivals = moves.filter(({ mistake, cost }) => mistake && cost >= LEAST_LEAD[notation]);
  return rivals.length > 0 && rivals.length === moves.length - 1;
}

async function judgeDeal(bots: Bots, { rules, deal, seat }: SeatInDeal): Promise<DealReview> {
  const mistakes: DealReview['mistakes'][number][] = [];
  let lost = 0;
  for (const { index, made, viewOf, ...turn } of turnsOf(playOf(rules), deal)) {
    const view = turn.seat === seat && viewOf(seat);
    if (!view || !REVIEWERS[rules.game].isJudged(view, made)) continue;
    const seed = seedAt(view);
    const { cost, mistake } = await bots.judge({ view, made, seed });
    // A bid costs game points, which cannot be added to thirds.
    if (!isAuctionMove(made)) lost += cost;
    if (!mistake) continue;
    const isPuzzle = hasOneAnswer(await bots.weigh({ view, seed }), notationOf(rules));
    mistakes.push({ move: index, kind: mistake.kind, isPuzzle });
  }
  return { lost, mistakes };
}

function recordNow(club: Club, { playedDealId }: DueDeal): string | undefined {
  return statementOf<[number], string>(club.db.$client, RECORD).pluck().get(playedDealId);
}

function storeReview(
  club: Club,
  own: DueDeal,
  record: string,
  { mistakes, ...review }: DealReview,
): void {
  // It has been deleted or played differently meanwhile.
  if (recordNow(club, own) !== record) return;
  const { playedDealId, seat } = own;
  const store = (): void => {
    const earlier = and(eq(cachedReviews.playedDealId, playedDealId), eq(cachedReviews.seat, seat));
    club.db.delete(cachedReviews).where(earlier).run();
    const { reviewId } = club.db
      .insert(cachedReviews)
      .values({ playedDealId, seat, record, ...review })
      .returning({ reviewId: cachedReviews.id })
      .get();
    for (const mistake of mistakes) {
      club.db
        .insert(cachedMistakes)
        .values({ reviewId, ...mistake })
        .run();
    }
  };
  transact(club, store, { undoable: false });
}
