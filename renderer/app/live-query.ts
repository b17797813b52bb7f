import { onScopeDispose, shallowRef, watch, type Ref } from 'vue';
import type { CommandName, InputOf, OutputOf } from '#api/commands';
import type { RefusalData } from '#engine/refusal';
import { invoke, onAppEvent } from './bridge';
import { notifyRefusal } from './notices';
import { keepUnchanged } from './unchanged';

/** Given in place of an input, for a query that has nothing to ask yet. */
export const SKIP = Symbol('skip');

export interface LiveQuery<Value> {
  /** Undefined until the first reply, and while the query is skipped or refused. */
  readonly data: Readonly<Ref<Value | undefined>>;
  readonly refusal: Readonly<Ref<RefusalData | undefined>>;
  readonly loaded: Promise<void>;
}

const refreshers = new Set<() => Promise<void>>();
let knownRevision = 0;
let refreshing: Promise<unknown> = Promise.resolve();

onAppEvent('changed', ({ revision }) => void catchUpWith(revision));

/** Resolves once every query on the screen shows this revision. */
export function catchUpWith(revision: number): Promise<unknown> {
  if (revision > knownRevision) {
    knownRevision = revision;
    refreshing = Promise.all([...refreshers].map((refresh) => refresh()));
  }
  return refreshing;
}

/**
 * A query's reply, asked for again after every change and whenever its input changes. No command
 * waits for one that is `slow`.
 */
export function liveQuery<Name extends CommandName>(
  name: Name,
  input?: () => InputOf<Name> | typeof SKIP,
  { slow } = { slow: false },
): LiveQuery<OutputOf<Name>> {
  const data = shallowRef<OutputOf<Name>>();
  const refusal = shallowRef<RefusalData>();
  let latest = 0;
  let newest = Promise.resolve();

  function refresh(): Promise<void> {
    return (newest = askAgain());
  }

  async function askAgain(): Promise<void> {
    const asked = ++latest;
    const current = input?.();
    const reply = current === SKIP ? undefined : await invoke(name, current);
    // Whoever waits for a reply that is out of date must wait for the one that replaces it.
    if (asked !== latest) return newest;

    data.value = reply?.ok ? keepUnchanged(data.value, reply.value) : undefined;
    refusal.value = reply?.ok === false ? reply.refusal : undefined;
    if (refusal.value && isFault(refusal.value)) notifyRefusal(refusal.value);
  }

  watch(() => JSON.stringify(input?.()), refresh);
  const refresher = slow ? async () => void refresh() : refresh;
  refreshers.add(refresher);
  onScopeDispose(() => {
    latest++;
    newest = Promise.resolve();
    refreshers.delete(refresher);
  });
  return { data, refusal, loaded: refresh() };
}

/** No screen expects these, so none would show them. */
function isFault({ code }: RefusalData): boolean {
  return code === 'app.unexpected' || code.startsWith('file.');
}
