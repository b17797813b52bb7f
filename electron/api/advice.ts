import { z } from 'zod';
import { hintAt } from '#club/advice/hint';
import { reviewDeal } from '#club/advice/review';
import { seatInDeal, type SeatInDeal } from '#club/advice/course';
import { analysis, cancelAnalysis, taskRef } from './analysis';
import { action } from './command';
import type { Host } from './host';
import { nothing } from './inputs';
import { position } from './play';
import { replayOf, replaySource } from './records';

const reviewed = z.object({ source: replaySource, deal: z.int().min(1), seat: z.int().min(0) });

function seatReviewed(host: Host, { source, deal, seat }: z.output<typeof reviewed>): SeatInDeal {
  return seatInDeal(replayOf(host, source), deal, seat);
}

export const adviceCommands = {
  'advice.hint': analysis('hint', position, (host, at, { bots }) => hintAt(host.club(), bots, at)),
  'advice.review': analysis('review', reviewed, (host, input, study) =>
    reviewDeal(study, seatReviewed(host, input)),
  ),
  'advice.cancel': action(taskRef, cancelAnalysis),
  'advice.cancelReview': action(nothing, (host) => cancelAnalysis(host, { task: 'review' })),
};
