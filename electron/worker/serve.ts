import { hash } from 'node:crypto';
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

/** For work that depends on nothing but its request. The oldest answers are forgotten first. */
export function remembering<Request, Answer>(
  most: number,
  answerTo: (request: Request) => Answer,
): (request: Request) => Answer {
  const answers = new Map<string, Answer>();
  return (request) => {
    const key = hash('sha256', JSON.stringify(request));
    const answer = answers.get(key) ?? answerTo(request);
    answers.set(key, answer);
    const [oldest = key] = answers.keys();
    if (answers.size > most) answers.delete(oldest);
    return answer;
  };
}
