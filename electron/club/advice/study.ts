import type { Bots } from '#bots/jobs';

/** What an analysis works with. Once it is cancelled, each of the bots' jobs throws. */
export interface Study {
  readonly bots: Bots;
  onProgress(done: number, of: number): void;
}

/** One of so many equal parts of a study, counted from 0. */
export function partOf({ bots, onProgress }: Study, part: number, parts: number): Study {
  return { bots, onProgress: (done, of) => onProgress(part + (of > 0 ? done / of : 1), parts) };
}
