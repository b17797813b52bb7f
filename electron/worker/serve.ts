import { parentPort } from 'node:worker_threads';

/** What a thread says to its client. */
export interface Reply<Answer> {
  readonly answer: Answer;
}

/**
 * Makes this thread answer a `workerClient`. An error is left to end the thread: that way it
 * reaches the client with its `code`, which a message would drop.
 */
export function serve<Request, Answer>(answerTo: (request: Request) => Answer): void {
  parentPort?.on('message', (request: Request) => {
    parentPort?.postMessage({ answer: answerTo(request) } satisfies Reply<Answer>);
  });
}
