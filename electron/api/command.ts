import type { z } from 'zod';
import type { Club } from '#club/club';
import { inSlices } from '#club/tournaments/kept';
import { transact, writeIfBrief } from '#club/transaction';
import type { Confirmed } from '#engine/refusal';
import { writeApart } from './apart';
import type { Host } from './host';

export interface Request {
  readonly name: string;
  readonly confirmed: Confirmed;
  /** It comes from the hall window, which anybody in the room can see. */
  readonly isPublic?: boolean;
}

export interface Command<Schema extends z.ZodType = z.ZodType, Output = unknown> {
  /** Only such a command may come from the hall window. */
  readonly readOnly: boolean;
  readonly input: Schema;
  run(host: Host, input: z.output<Schema>, request: Request): Output | Promise<Output>;
  /** Of a `change`: all that it does, for the process that runs a long one. */
  write?(club: Club, input: z.output<Schema>, confirmed: Confirmed): Output;
}

type UseCase<Schema extends z.ZodType, Output> = (club: Club, input: z.output<Schema>) => Output;
type Handler<Schema extends z.ZodType, Output> = Command<Schema, Output>['run'];

/** Reads the open club. */
export function query<Schema extends z.ZodType, Output>(
  input: Schema,
  useCase: UseCase<Schema, Output>,
): Command<Schema, Output> {
  return hostQuery(input, (host, parsed) => inSlices(() => useCase(host.club(), parsed)));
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

/** Writes to the open club, as one transaction and one undo step. A long one runs apart. */
export function change<Schema extends z.ZodType, Output>(
  input: Schema,
  useCase: UseCase<Schema, Output>,
  { undoable } = { undoable: true },
): Command<Schema, Output> {
  const write = (club: Club, parsed: z.output<Schema>, confirmed: Confirmed): Output =>
    transact(club, () => useCase(club, parsed), { confirmed, undoable });
  const run: Handler<Schema, Output> = (host, parsed, { name, confirmed }) => {
    const club = host.club();
    const brief = writeIfBrief(club, () => write(club, parsed, confirmed));
    if (brief) return brief.result;
    return writeApart(host, 'change', { name, input: parsed, confirmed }) as Promise<Output>;
  };
  return { ...action(input, run), write };
}

/** Anything else: dialogs, files, workers. To write, it calls `transact` itself. */
export function action<Schema extends z.ZodType, Output>(
  input: Schema,
  run: Handler<Schema, Output>,
): Command<Schema, Output> {
  return { readOnly: false, input, run };
}
