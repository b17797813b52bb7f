import {
  message,
  Refusal,
  required,
  type Message,
  type MessageParams,
  type RefusalCode,
} from '#engine/refusal';
import type { Club } from '../club';
import { rememberNames, subjectNames, tournamentOf, type Subjects } from './subjects';

/** What a step did. `params` holds no names: people and events are `subjects`, by id. */
export interface Note {
  readonly key: MessageKey;
  readonly subjects: Subjects;
  readonly params: MessageParams;
  readonly tournamentId: number | null;
}

/**
 * Names the running command for Undo and the log. Each subject's name becomes a parameter of the
 * message, so call it while they exist. Where one use case calls another, the last note stands.
 */
export function note(
  club: Club,
  key: MessageKey,
  subjects: Subjects = {},
  params: MessageParams = {},
): void {
  rememberNames(club, subjects);
  const said = { key, subjects, params, tournamentId: tournamentOf(club, subjects) };
  required(club.history.draft).named = { note: said, label: labelOf(club, said) };
}

export function labelOf(club: Club, { key, subjects, params }: Note): Message {
  return { key, params: { ...params, ...subjectNames(club, subjects) } };
}

/** Stops the command with a question, unless the user has already answered it. */
export function askFirst(
  club: Club,
  code: RefusalCode,
  params: MessageParams = {},
  consequences: readonly Message[] = [],
): void {
  const { confirmed } = required(club.history.draft);
  const isAnswered = typeof confirmed === 'boolean' ? confirmed : confirmed.includes(code);
  if (!isAnswered) throw new Refusal({ code, params, consequences });
}

/** Asks only where there is something to list. */
export function askIfAny(club: Club, code: RefusalCode, consequences: readonly Message[]): void {
  if (consequences.length > 0) askFirst(club, code, {}, consequences);
}

/** A line of a question's list that is only a name. */
export function nameLine(name: string): Message {
  return message('tournament.nameLine', { name });
}

/**
 * For a command that changes so many rows that noting them would take seconds and a gigabyte.
 * Call it before the first write. The command is logged, but it ends the steps that can be undone.
 */
export function forgoUndo({ history }: Club): void {
  required(history.draft).isBeyondUndo = true;
  history.journal.stop();
}
