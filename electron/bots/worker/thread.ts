import { parentPort } from 'node:worker_threads';
import { JOBS } from '../jobs';
import type { Answer, Order } from './messages';

parentPort?.on('message', (order: Order) => parentPort?.postMessage(answerTo(order)));

function answerTo({ job, input }: Order): Answer {
  try {
    return { output: JOBS[job](input as never) };
  } catch (error) {
    return { error };
  }
}
