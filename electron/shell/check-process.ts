import { checkFile, type FileSummary } from '#club/check';
import { refusalOf } from '#club/refusals';
import type { RefusalData } from '#engine/refusal';

export type CheckOutcome = { summary: FileSummary } | { refusal: RefusalData };

function outcomeOf(file: string): CheckOutcome {
  try {
    return { summary: checkFile(file) };
  } catch (error) {
    const refusal = refusalOf(error);
    if (!refusal) throw error;
    return { refusal: refusal.data };
  }
}

process.parentPort.once('message', ({ data }) => process.parentPort.postMessage(outcomeOf(data)));
