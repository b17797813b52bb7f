import { onScopeDispose, toRaw } from 'vue';
import type { CommandName, OutputOf } from '#api/commands';
import type { Bridge, Reply } from '#api/dispatch';
import type { AppEvent } from '#api/events';

declare global {
  interface Window {
    readonly circolo: Bridge;
  }
}

const listeners = new Set<(event: AppEvent) => void>();
window.circolo.listen((event) => listeners.forEach((listener) => listener(event)));

/** Listens for as long as the component or store that calls it lives. */
export function onAppEvent<Type extends AppEvent['type']>(
  type: Type,
  handle: (event: Extract<AppEvent, { type: Type }>) => void,
): void {
  const listener = (event: AppEvent): void => {
    if (event.type === type) handle(event as Extract<AppEvent, { type: Type }>);
  };
  listeners.add(listener);
  onScopeDispose(() => listeners.delete(listener), true);
}

export function invoke<Name extends CommandName>(
  name: Name,
  input: unknown,
  confirmed: readonly string[] = [],
): Promise<Reply<OutputOf<Name>>> {
  return window.circolo.invoke(name, plain(input), confirmed) as Promise<Reply<OutputOf<Name>>>;
}

/** Vue's reactive proxies cannot cross the bridge. */
function plain(value: unknown): unknown {
  const raw = toRaw(value);
  if (Array.isArray(raw)) return raw.map(plain);
  if (raw === null || typeof raw !== 'object' || ArrayBuffer.isView(raw)) return raw;
  if (raw instanceof ArrayBuffer) return raw;
  return Object.fromEntries(Object.entries(raw).map(([key, each]) => [key, plain(each)]));
}
