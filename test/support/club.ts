import path from 'node:path';
import { onTestFinished } from 'vitest';
import type { Club } from '#club/club';
import { closeClub, createClubFile, openClub, type ClubDetails } from '#club/club-file';
import { keepTournaments } from '#club/tournaments/kept';
import { transact } from '#club/transaction';
import { Refusal } from '#engine/refusal';
import { tempFolder } from './folders';

export { contentsOf } from './contents';

/** A new club in a real file, with a fixed clock and seeds that count up. */
export function testClub(details: Partial<ClubDetails> = {}) {
  const file = path.join(tempFolder(), 'test.circolo');
  createClubFile(file, { name: 'Circolo Test', scoring: 'thirty-four', kind: 'club', ...details });
  return openTestClub(file);
}

export function openTestClub(file: string) {
  let seed = 0;
  const club = openClub(file, { now: () => new Date(2027, 0, 15, 21), newSeed: () => ++seed });
  keepTournaments(club.db);
  onTestFinished(() => closeClub(club));
  return club;
}

/** As after quitting and starting again. */
export function reopened(club: Club) {
  closeClub(club);
  return openTestClub(club.path);
}

/** Runs a use case as one command. */
export function run<Input, Output>(
  club: Club,
  useCase: (club: Club, input: Input) => Output,
  input: Input,
  options: { confirmed?: boolean } = {},
) {
  return transact(club, () => useCase(club, input), options);
}

/** The refusal that `work` throws. It fails the test if there is none. */
export function refusalFrom(work: () => unknown) {
  try {
    work();
  } catch (error) {
    if (error instanceof Refusal) return error.data;
    throw error;
  }
  throw new Error('Expected a refusal');
}
