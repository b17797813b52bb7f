import { onScopeDispose, shallowReactive } from 'vue';
import type { CommandName, InputArguments, OutputOf } from '#api/commands';
import type { RefusalData } from '#engine/refusal';
import { onAppEvent } from '@/app/bridge';
import { attempt, type Outcome } from '@/app/send';

export interface AnalysisState {
  readonly isRunning: boolean;
  /** From 0 to 1; undefined until some of the work is done. */
  readonly progress: number | undefined;
  readonly refusal: RefusalData | undefined;
  /** Gives up the run under way, or forgets the last one. */
  cancel(): void;
}

export interface Analysis<Name extends CommandName> extends AnalysisState {
  readonly result: NonNullable<OutputOf<Name>> | undefined;
  /** Gives nothing if it is refused, cancelled, or overtaken by another run. */
  run(...input: InputArguments<Name>): Promise<NonNullable<OutputOf<Name>> | undefined>;
}

/** The last request for each task: only that one can still be under way. */
const lastAsked = new Map<string, Promise<unknown>>();

/** Runs a command that `analysis` made. Leaving the screen cancels it. */
export function useAnalysis<Name extends CommandName>(name: Name): Analysis<Name> {
  const task = name.slice(name.indexOf('.') + 1);
  const idle = { isRunning: false, progress: undefined, refusal: undefined, result: undefined };
  let latest = 0;
  let asked: Promise<Outcome<OutputOf<Name>>> | undefined;

  /** Where another part of the screen takes the task over, this one asks again afterwards. */
  async function ask(mine: number, input: InputArguments<Name>): Promise<Outcome<OutputOf<Name>>> {
    const request = (asked = attempt(name, ...input));
    lastAsked.set(task, request);
    const outcome = await request;
    if (!outcome.ok || outcome.value !== null || lastAsked.get(task) === request) return outcome;
    await lastAsked.get(task);
    return mine === latest ? ask(mine, input) : outcome;
  }

  const analysis: Analysis<Name> = shallowReactive<Analysis<Name>>({
    ...idle,
    async run(...input) {
      const mine = ++latest;
      Object.assign(analysis, idle, { isRunning: true });
      const outcome = await ask(mine, input);
      if (mine !== latest) return undefined;
      const ending = outcome.ok
        ? { result: outcome.value ?? undefined }
        : { refusal: outcome.refusal };
      return Object.assign(analysis, idle as object, ending).result;
    },
    cancel() {
      latest++;
      if (analysis.isRunning && lastAsked.get(task) === asked)
        void attempt('advice.cancel', { task });
      Object.assign(analysis, idle);
    },
  });

  onAppEvent('progress', (event) => {
    if (event.task !== task || !analysis.isRunning || event.done === 0) return;
    Object.assign(analysis, { progress: event.done / event.of });
  });
  onScopeDispose(() => analysis.cancel());
  return analysis;
}
