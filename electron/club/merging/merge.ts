// Bringing in what another copy of the club has. The list that is shown and the merge itself make
// the same plan.
import { hash } from 'node:crypto';
import path from 'node:path';
import { markOf } from '#db/lineage';
import { mergedChanges, mergedRows, merges } from '#db/schema/merging';
import { chunks } from '#engine/lists';
import { refuse } from '#engine/refusal';
import { refreshCaches, refreshStaleMatches } from '../caches';
import type { Club } from '../club';
import { detailsOf } from '../club-file';
import { forgoUndo, note } from '../history/notes';
import { usualAnswer, type Answer, type Difference, type Step } from './differences';
import { KINDS } from './kinds';
import { Merger } from './merger';
import { withOtherClub } from './other-file';
import { lastIdOf, MERGED, partingOf, recordedPairs, stampOf } from './parting';
import { stepsForPeople } from './people';
import { stepsForMissing } from './pictures';
import { stepsFor } from './things';

export interface MergePreview {
  readonly fileName: string;
  readonly clubName: string;
  /** False where the two files were never one. */
  readonly isSameClub: boolean;
  readonly differences: readonly Difference[];
  /** False where it is so much that only a backup can take it back. */
  readonly isUndoable: boolean;
  /** Stands for the list, so that a merge does nothing that was not shown. */
  readonly version: string;
}

export interface MergeRequest {
  readonly file: string;
  /** By the id of a difference. */
  readonly answers?: Readonly<Record<string, Answer>>;
  /** That of the preview that was answered. */
  readonly version?: string;
  readonly onProgress?: (done: number, of: number) => void;
}

export interface MergeReport extends MergePreview {
  /** The ids of the differences that were brought in. */
  readonly taken: readonly string[];
}

/** Noting more for Undo would take seconds, and hundreds of megabytes. */
const MOST_UNDONE_TOURNAMENTS = 200;
const MOST_UNDONE_ENTRIES = 100_000;
const ROWS_PER_INSERT = 1000;
const STEPS_AT_ONCE = 50;

export function previewMerge(club: Club, { file }: MergeRequest): MergePreview {
  return withOtherClub(club, file, (other) => planOf(club, other).preview);
}

/** Whether a merge would store anything, if only the answers. */
export function hasWork(
  { differences }: MergePreview,
  answers: MergeRequest['answers'] = {},
): boolean {
  return differences.some(({ id, outcome }) => outcome !== 'deleted' || answers[id] === 'there');
}

/** All or nothing. Run it as a confirmed command: its questions are the preview's. */
export function mergeClub(club: Club, request: MergeRequest): MergeReport {
  const { file, answers = {}, version, onProgress } = request;
  return withOtherClub(club, file, (other) => {
    const { merger, steps, preview, deletedOwnersOf, guardErasures } = planOf(club, other);
    if (version !== undefined && version !== preview.version) refuse('merging.list-changed');
    const answerTo = (step: Omit<Step, 'take'>): Answer | undefined => {
      const owners = deletedOwnersOf(step);
      if (owners.length > 0)
        return owners.every((id) => answers[id] === 'there') ? 'there' : 'here';
      const isAsked = step.outcome !== 'new' && step.outcome !== 'changed';
      return (isAsked && answers[step.id]) || usualAnswer(step);
    };
    const open = preview.differences.filter((difference) => !answerTo(difference));
    if (open.length > 0) refuse('merging.unanswered', { count: open.length });
    if (!hasWork(preview, answers)) return { ...preview, taken: [] };

    const taken = steps.filter((step) => answerTo(step) === 'there');
    if (!preview.isUndoable) forgoUndo(club);

    club.db.$client.pragma('defer_foreign_keys = ON');
    const eraseAgain = guardErasures();
    for (const step of taken) step.reserve?.();
    for (const [index, some] of chunks(taken, STEPS_AT_ONCE).entries()) {
      for (const step of some) if (!step.isLast) step.take();
      // Scoring the matches is much of the work, and belongs in the progress that is shown.
      refreshStaleMatches(club);
      onProgress?.(index * STEPS_AT_ONCE + some.length, taken.length);
    }
    merger.links.restore();
    for (const step of taken) if (step.isLast) step.take();
    eraseAgain();
    remember(merger);
    // A whole tournament comes with all that followed from its results. Single sheets do not.
    if (!taken.some(({ id }) => /^(sheet|frame) /.test(id))) refreshCaches(club);
    note(club, MERGED);

    const listed = new Set(preview.differences.map(({ id }) => id));
    return { ...preview, taken: taken.map(({ id }) => id).filter((id) => listed.has(id)) };
  });
}

interface Plan {
  readonly merger: Merger;
  readonly steps: readonly Step[];
  readonly preview: MergePreview;
  /** What belongs to something that was deleted here is not listed, and comes only if that does. */
  deletedOwnersOf(step: Pick<Step, 'owners'>): string[];
  guardErasures(): () => void;
}

function planOf(club: Club, other: Club): Plan {
  const parting = partingOf(club, other);
  const merger = new Merger(parting);
  const { steps: forPeople, guardErasures } = stepsForPeople(merger);
  const forThings = KINDS.map((kind) => stepsFor(merger, kind)).flatMap((steps) => steps());
  const news = parting.isOutdated ? [] : [...forPeople, ...forThings];
  const steps = [...news, ...stepsForMissing(merger)];

  const outcomes = new Map(steps.map(({ id, outcome }) => [id, outcome]));
  const deletedOwnersOf: Plan['deletedOwnersOf'] = ({ owners = [] }) =>
    owners.filter((id) => outcomes.get(id)?.startsWith('deleted'));
  const goesWithoutSaying = (step: Step): boolean =>
    !!step.isImplied && !!usualAnswer(step) && !!step.owners?.some((id) => outcomes.has(id));
  const differences = steps
    .filter((step) => deletedOwnersOf(step).length === 0 && !goesWithoutSaying(step))
    .map(({ id, sort, outcome, name, date, here, there }) => ({
      id,
      sort,
      outcome,
      name,
      date,
      here,
      there,
    }));
  const version = hash('sha256', JSON.stringify([differences, markOf(other.db.$client)]));
  const { name: clubName } = detailsOf(other);
  const tournaments = steps.filter(({ id }) => id.startsWith('tournaments '));
  const preview = {
    fileName: path.basename(other.path),
    clubName,
    isSameClub: parting.isSameClub,
    isUndoable:
      tournaments.length <= MOST_UNDONE_TOURNAMENTS && parting.unseen.length <= MOST_UNDONE_ENTRIES,
    differences,
    version,
  };
  return { merger, steps, preview, deletedOwnersOf, guardErasures };
}

/** So that the next merge, either way, takes up from here. */
function remember({ parting, here, there, ids, doubles }: Merger): void {
  const { db } = here.club;
  const { change: otherChange, moves: otherMoves } = markOf(there.sqlite);
  const rows = [...ids].flatMap(([kind, pairs]) => {
    const recorded = recordedPairs(parting, kind);
    return [...pairs]
      .filter(([otherId, ownId]) => recorded.get(otherId)?.ownId !== ownId)
      .map(([otherId, ownId]) => ({
        kind,
        otherId,
        ownId,
        isDouble: kind === 'people' && doubles.has(otherId),
      }));
  });
  const { id: mergeId } = db
    .insert(merges)
    .values({
      change: lastIdOf(here.sqlite, 'change_log') + 1,
      otherChange,
      otherStamp: stampOf(there.sqlite, otherChange),
      otherMoves,
    })
    .returning({ id: merges.id })
    .get();
  for (const batch of chunks(rows, ROWS_PER_INSERT)) {
    db.insert(mergedRows)
      .values(batch.map((row) => ({ mergeId, ...row })))
      .run();
  }
  for (const batch of chunks(parting.unseen, ROWS_PER_INSERT)) {
    db.insert(mergedChanges)
      .values(batch.map((stamp) => ({ mergeId, stamp })))
      .run();
  }
}
