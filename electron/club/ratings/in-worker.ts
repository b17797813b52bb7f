import type { Worker } from 'node:worker_threads';
import { MINUTE_MS } from '#engine/dates';
import { workerClient } from '#worker/client';
import type { Session } from '../session';
import type { GameRatings, Ratings, RatingsRequest } from './rater';

const IDLE_MS = 5 * MINUTE_MS;

export function ratingsInWorker(startWorker: () => Worker, session: Session): Ratings {
  const client = workerClient<RatingsRequest, GameRatings[]>(startWorker, { idleMs: IDLE_MS });
  // The revision is read when its turn comes, so a run of changes is rated once.
  return (personId) =>
    client.ask(() => ({ file: session.readablePath(), revision: session.revision, personId }));
}
