// Commands that think at length: off the main thread, with progress, until they are cancelled.
import { z } from 'zod';
import type { Study } from '#club/advice/study';
import { action, type Command } from './command';
import type { Host } from './host';

const underWay = new WeakMap<Host, Map<string, AbortController>>();

/** A task is named after its command, less the area: `review` for `advice.review`. */
export const taskRef = z.object({ task: z.string().max(40) });

export function cancelAnalysis(host: Host, { task }: z.output<typeof taskRef>): void {
  underWay.get(host)?.get(task)?.abort();
}

/** It is answered with null once cancelled. Asking for a task again cancels its earlier run. */
export function analysis<Schema extends z.ZodType, Output>(
  task: string,
  input: Schema,
  run: (host: Host, input: z.output<Schema>, study: Study) => Promise<Output>,
): Command<Schema, Output | null> {
  return action(input, async (host, parsed) => {
    cancelAnalysis(host, { task });
    const controller = new AbortController();
    const tasks = underWay.get(host) ?? new Map<string, AbortController>();
    underWay.set(host, tasks.set(task, controller));

    const { signal } = controller;
    try {
      const output = await run(host, parsed, {
        bots: host.analysts(signal),
        onProgress: (done, of) => host.announce({ type: 'progress', task, done, of }),
      });
      return signal.aborted ? null : output;
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  });
}
