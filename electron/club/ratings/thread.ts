import { parentPort } from 'node:worker_threads';
import { Rater, type RatingsRequest } from './rater';

const rater = new Rater();

parentPort?.on('message', (request: RatingsRequest) => {
  parentPort?.postMessage(rater.answer(request));
});
