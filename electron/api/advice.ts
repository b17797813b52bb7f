import { z } from 'zod';
import { hintAt } from '#club/advice/hint';
import { reviewDeal, type Review } from '#club/advice/review';
import { seatCount } from '#engine/games/rules';
import { refuse } from '#engine/refusal';
import { action } from './command';
import type { Host } from './host';
import { nothing } from './inputs';
import { position } from './play';
import { replayOf, replaySource } from './records';

const reviewed = z.object({ source: replaySource, deal: z.int().min(1), seat: z.int().min(0) });

/** One review runs at a time: asking for another cancels it. */
const underWay = new WeakMap<Host, AbortController>();

function cancelReview(host: Host): void {
  underWay.get(host)?.abort();
}

function review(
  host: Host,
  { source, deal, seat }: z.output<typeof reviewed>,
): Promise<Review | null> {
  cancelReview(host);
  const { rules, replay } = replayOf(host, source);
  const played = replay.deals[deal - 1] ?? refuse('play.nothing-to-replay');
  if (seat >= seatCount(rules)) refuse('record.no-such-seat', { seat });

  const controller = new AbortController();
  underWay.set(host, controller);
  return reviewDeal(
    host.bots,
    { rules, deal: played, seat },
    {
      signal: controller.signal,
      onProgress: (done, of) => host.announce({ type: 'progress', task: 'review', done, of }),
    },
  );
}

export const adviceCommands = {
  'advice.hint': action(position, (host, at) => hintAt(host.club(), host.bots, at)),
  'advice.review': action(reviewed, review),
  'advice.cancelReview': action(nothing, cancelReview),
};
