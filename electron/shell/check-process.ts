import { checkFile, inspectClub } from '#club/check';
import { refusalOf } from '#club/refusals';
import type { RefusalData } from '#engine/refusal';

const CHECKS = { checkFile, inspectClub };

export type CheckName = keyof typeof CHECKS;
export type Found<Name extends CheckName> = ReturnType<(typeof CHECKS)[Name]>;
export type CheckOutcome<Name extends CheckName> =
  { found: Found<Name> } | { refusal: RefusalData };

function outcomeOf({ name, file }: { name: CheckName; file: string }): CheckOutcome<CheckName> {
  try {
    return { found: CHECKS[name](file) };
  } catch (error) {
    const refusal = refusalOf(error);
    if (!refusal) throw error;
    return { refusal: refusal.data };
  }
}

process.parentPort.once('message', ({ data }) => process.parentPort.postMessage(outcomeOf(data)));
