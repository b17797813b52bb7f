import { computed, onScopeDispose, ref, shallowRef } from 'vue';
import { useRoute } from 'vue-router';
import type { InputOf } from '#api/commands';
import type { ImportPreview, ImportReport } from '#club/exchange/importing/import';
import { FILE_KINDS, IMPORT_LIMITS, MEGABYTE, type FileKind } from '#engine/exchange/vocabulary';
import type { RefusalData } from '#engine/refusal';
import { invoke, onAppEvent } from '@/app/bridge';
import { notifyRefusal } from '@/app/notices';
import { useOnward } from '@/app/onward';
import { defineScreenStore } from '@/app/screen-store';
import { attempt, type Outcome } from '@/app/send';

type Choices = InputOf<'exchange.preview'>['choices'];

/** A long file is read again for each preview, so typing waits for a pause. */
const TYPING_PAUSE_MS = 150;

/** What the button and the notice count: a ranking's rows are no news, and its tournaments are. */
export function countOf({ kind, count, tournaments }: ImportPreview): number {
  return kind === 'rankings' ? tournaments.length : count;
}

export const useImport = defineScreenStore('import', () => {
  const route = useRoute();
  const { isHere } = useOnward();
  const expected = FILE_KINDS.find((each) => each === route.params.kind);
  /** Entries are asked for by a tournament. Of any other file, the kind is worked out. */
  const wanted = route.params.kind === 'entries' ? { kind: 'entries' as const } : { expected };
  const tournamentId = Number(route.query.tournamentId) || undefined;

  const sourceId = ref<number>();
  const choices = ref<Choices>({ tournamentId });
  const preview = shallowRef<ImportPreview>();
  const refusal = shallowRef<RefusalData>();
  const activity = ref<'reading' | 'storing'>();
  const progress = shallowRef<{ done: number; of: number }>();
  const request = computed(() =>
    sourceId.value === undefined ? undefined : { sourceId: sourceId.value, choices: choices.value },
  );
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function refreshPreview(): Promise<void> {
    clearTimeout(timer);
    const asked = request.value;
    if (!asked) return;
    const reply = await invoke('exchange.preview', asked);
    if (asked !== request.value) return;
    // What the user agreed to lose is the list that they saw.
    const losses = (seen?: ImportPreview): string => JSON.stringify(seen?.losses);
    const isOtherList = reply.ok && losses(reply.value) !== losses(preview.value);
    if (isOtherList && choices.value.overwrite) choose({ overwrite: undefined });
    preview.value = reply.ok ? reply.value : undefined;
    refusal.value = reply.ok ? undefined : reply.refusal;
  }

  function choose(changes: Choices): void {
    choices.value = { ...choices.value, ...changes };
    clearTimeout(timer);
    timer = setTimeout(refreshPreview, TYPING_PAUSE_MS);
  }

  /** Each kind has its own columns, and its own best sheet. */
  function chooseKind(kind: FileKind): void {
    choose({ kind, sheet: undefined, roles: undefined, overwrite: undefined });
  }

  async function open(read: () => Promise<Outcome<number | null>>): Promise<void> {
    if (activity.value) return;
    activity.value = 'reading';
    const outcome = await read();
    if (!outcome.ok || outcome.value !== null) clear();
    if (!outcome.ok) refusal.value = outcome.refusal;
    else if (outcome.value !== null) sourceId.value = outcome.value;
    await refreshPreview();
    activity.value = undefined;
  }

  /** Only a dropped file's bytes leave the window, and no more of them than show it too large. */
  async function sendBytes(name: string, content: Blob): Promise<Outcome<number>> {
    const start = content.slice(0, IMPORT_LIMITS.fileMegabytes * MEGABYTE + 1);
    const bytes = await start.bytes().catch(() => undefined);
    if (!bytes) return { ok: false, refusal: { code: 'exchange.unreadable', params: { name } } };
    return attempt('exchange.readBytes', { ...wanted, name, bytes });
  }

  /** What was said of the columns and the tournament belongs to one file; the rest may hold. */
  function clear(): void {
    const { game, points, rankBy, tiebreaks, newcomersAreGuests } = choices.value;
    choices.value = { tournamentId, game, points, rankBy, tiebreaks, newcomersAreGuests };
    sourceId.value = preview.value = refusal.value = undefined;
  }

  async function store(): Promise<ImportReport | undefined> {
    if (activity.value || !request.value) return undefined;
    clearTimeout(timer);
    activity.value = 'storing';
    const outcome = await attempt('exchange.import', request.value);
    if (!outcome.ok && outcome.refusal && !isHere()) notifyRefusal(outcome.refusal);
    if (!outcome.ok) await refreshPreview();
    if (!outcome.ok && preview.value?.problems.length === 0) refusal.value = outcome.refusal;
    activity.value = progress.value = undefined;
    return outcome.ok ? outcome.value : undefined;
  }

  onAppEvent('progress', (event) => event.task === 'import' && (progress.value = event));
  onAppEvent('changed', () => activity.value ?? refreshPreview());
  onScopeDispose(() => {
    clearTimeout(timer);
    void invoke('exchange.discard', undefined);
  });

  return {
    kind: computed(() => preview.value?.kind ?? wanted.kind ?? expected),
    chooseKind,
    tournamentId,
    choices,
    preview,
    refusal,
    activity,
    progress,
    choose,
    clear,
    store,
    pickFile: () => open(() => attempt('exchange.pickFile', wanted)),
    readDropped: (file: File) => open(() => sendBytes(file.name, file)),
    readPasted: (text: string) => open(() => sendBytes('', new Blob([text]))),
  };
});
