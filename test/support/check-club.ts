import { inspectClub } from '#club/check';
import { Refusal } from '#engine/refusal';

/** Gives the file's summary, or refuses with the first thing that is wrong. */
export function checkClub(file) {
  const { summary, faults } = inspectClub(file);
  if (faults[0]) throw new Refusal(faults[0]);
  return summary;
}
