import type { z } from 'zod';
import type { Club } from '#club/club';
import { transact } from '#club/transaction';
import type { Confirmed } from '#engine/refusal';
import type { Host } from './host';

export interface Request {
  readonly confirmed: Confirmed;
  /** It comes from the hall window, which anybody in the room can see. */
  readonly isPublic?: boolean;
}

export interface Command<Schema extends z.ZodType = z.ZodType, Output = unknown> {
  /** Only such a command may come from the hall window. */
  readonly readOnly: boolean;
  readonly input: Schema;
  run(host: Host, input: z.output<Schema>, request: Request): Output | Promise<Output>;
}

type UseCase<Schema extends z.ZodType, Output> = (club: Club, input: z.output<Schema>) => Output;
type Handler<Schema extends z.ZodType, Output> = Command<Schema, Output>['run'];

/** Reads the open club. */
export function query<Schema extends z.ZodType, Output>(
  input: Schema,
  useCase: UseCase<Schema, Output>,
): Command<Schema, Output> {
  return hostQuery(input, (host, parsed) => useCase(host.club(), parsed));
}

/** Reads what is the secretary's alone, and so is refused to the hall window. */
export function privateQuery<Schema extends z.ZodType, Output>(
  input: Schema,
  useCase: UseCase<Schema, Output>,
): Command<Schema, Output> {
  return { ...query(input, useCase), readOnly: false };
}

/** Reads something that the club alone cannot give. */
export function hostQuery<Schema extends z.ZodType, Output>(
  input: Schema,
  run: Handler<Schema, Output>,
): Command<Schema, Output> {
  return { readOnly: true, input, run };
}

/** Writes to the open club, as one transaction and one undo step. */
export function change<Schema extends z.ZodType, Output>(
  input: Schema,
  useCase: UseCase<Schema, Output>,
  { undoable } = { undoable: true },
): Command<Schema, Output> {
  return action(input, (host, parsed, { confirmed }) => {
    const club = host.club();
    return transact(club, () => useCase(club, parsed), { confirmed, undoable });
  });
}

/** Anything else: dialogs, files, workers. To write, it calls `transact` itself. */
export function action<Schema extends z.ZodType, Output>(
  input: Schema,
  run: Handler<Schema, Output>,
): Command<Schema, Output> {
  return { readOnly: false, input, run };
}
