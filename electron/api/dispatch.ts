import { z } from 'zod';
import { isDamage, refusalOf } from '#club/disk';
import type { Session } from '#club/session';
import { refuse, type Confirmed, type RefusalData } from '#engine/refusal';
import type { Command } from './command';
import { COMMANDS } from './commands';
import type { AppEvent } from './events';
import { noteFault } from './fault-report';
import type { Host } from './host';

/** Only an error's message would cross IPC, so a refusal travels as a value. */
export type Reply<Value = unknown> =
  | { readonly ok: true; readonly value: Value; readonly revision: number }
  | { readonly ok: false; readonly refusal: RefusalData };

/** All that the preload script gives a window. */
export interface Bridge {
  invoke(name: string, input?: unknown, confirmed?: Confirmed): Promise<Reply>;
  listen(listener: (event: AppEvent) => void): void;
}

export type Access = 'read' | 'write';

const envelopeSchema = z.object({
  name: z.string(),
  input: z.unknown().optional(),
  confirmed: z.union([z.boolean(), z.array(z.string())]).default(false),
});

/** These work while another program holds the club's file, which it may do for good. */
const LEAVING = ['club.close', 'club.open', 'club.openRecent'];

/** Runs whatever a window sent. It never throws. */
export async function dispatch(host: Host, access: Access, envelope: unknown): Promise<Reply> {
  let during: string | undefined;
  try {
    const { name, input, confirmed } = parse(envelopeSchema, envelope);
    const command = commandNamed(name);
    during = name;
    if (access === 'read' && !command.readOnly) refuse('app.read-only-window');

    const parsed = parse(command.input, input);
    const { session } = host;
    const club = session.current;
    const isForAnyClub =
      command.readOnly || LEAVING.includes(name) || (session.isMigrating && !club);
    for (let turn = turnOf(session, name); turn; turn = turnOf(session, name)) {
      await turn;
      // Its ids would mean something else in the club that is open now.
      if (!isForAnyClub && session.current !== club) refuse('backups.overtaken');
    }

    const run = (): unknown =>
      command.run(host, parsed, { name, confirmed, isPublic: access === 'read' });
    const value = await (session.work.isWriting ? besideLongWrite(session, run) : run());
    return { ok: true, value, revision: host.session.revision };
  } catch (error) {
    if (isDamage(error)) host.session.mishaps.confirmDamage();
    return { ok: false, refusal: refusalFor(host, error, during) };
  }
}

/** An error that is no refusal is a fault of the program, and goes to the log and the report. */
export function refusalFor(
  host: Pick<Host, 'logError'>,
  error: unknown,
  during = 'background',
): RefusalData {
  const refusal = refusalOf(error);
  if (refusal) return refusal.data;
  host.logError(error);
  noteFault(error, during);
  return { code: 'app.unexpected', params: {} };
}

/** Gives nothing where the command need not wait. */
function turnOf(session: Session, name: string): Promise<void> | undefined {
  // The window can show nothing without it, not even what it is waiting for.
  if (name === 'app.state' && session.isMigrating && !session.current) return undefined;
  if (LEAVING.includes(name)) return session.work.whenDone();
  return session.whenFree(commandNamed(name).readOnly);
}

/** A query goes on beside a long write. One that meets its commit is asked again afterwards. */
async function besideLongWrite<T>({ work }: Session, ask: () => T | Promise<T>): Promise<T> {
  try {
    return await ask();
  } catch {
    await work.whenDone();
    return ask();
  }
}

function commandNamed(name: string): Command {
  const table: Record<string, Command> = COMMANDS;
  return (Object.hasOwn(table, name) && table[name]) || refuse('app.unknown-command');
}

function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;

  const [issue] = parsed.error.issues;
  const field = issue?.path.join('.') || undefined;
  if (issue?.code === 'too_big' && issue.origin !== 'string' && issue.origin !== 'array') {
    refuse('app.too-big', { limit: Number(issue.maximum) }, field);
  }
  if (issue?.code === 'too_small' && issue.origin === 'number' && issue.inclusive) {
    refuse('app.too-small', { limit: Number(issue.minimum) }, field);
  }
  if (issue?.code === 'too_big') refuse('app.too-long', { limit: Number(issue.maximum) }, field);
  return refuse('app.bad-input', {}, field);
}
