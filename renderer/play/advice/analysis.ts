import { onScopeDispose, shallowReactive } from 'vue';
import type { CommandName, InputArguments, OutputOf } from '#api/commands';
import type { RefusalData } from '#engine/refusal';
import { onAppEvent } from '@/app/bridge';
import { attempt } from '@/app/send';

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

/** Who last asked for each task: only their run can still be under way. */
const askers = new Map<string, AnalysisState>();

/** Runs a command that `analysis` made. Leaving the screen cancels it. */
export function useAnalysis<Name extends CommandName>(name: Name): Analysis<Name> {
  const task = name.slice(name.indexOf('.') + 1);
  const idle = { isRunning: false, progress: undefined, refusal: undefined, result: undefined };
  let latest = 0;

  const analysis: Analysis<Name> = shallowReactive<Analysis<Name>>({
    ...idle,
    async run(...input) {
      const mine = ++latest;
      askers.set(task, analysis);
      Object.assign(analysis, idle, { isRunning: true });
      const outcome = await attempt(name, ...input);
      if (mine !== latest) return undefined;
      const ending = outcome.ok
        ? { result: outcome.value ?? undefined }
        : { refusal: outcome.refusal };
      return Object.assign(analysis, idle as object, ending).result;
    },
    cancel() {
      latest++;
      if (analysis.isRunning && askers.get(task) === analysis)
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
