import { computed, markRaw, ref, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { SetUpView } from '#club/tournaments/views/set-up';
import type { Plan } from '#engine/tournament/plan';
import { liveQuery } from '@/app/live-query';
import { defineScreenStore } from '@/app/screen-store';
import { send, type Outcome } from '@/app/send';
import { formats, t } from '@/app/words';
import { useAutosave } from './autosave';

/** A tournament's settings. A new tournament is stored by the first thing that is done to it. */
export const useSetUp = defineScreenStore('tournament-set-up', () => {
  const route = useRoute();
  const router = useRouter();
  const id = computed(() => Number(route.params.tournamentId ?? route.query.id) || null);
  const kind = computed(() => (route.query.kind === 'league' ? 'league' : 'evening'));
  const { data: view, refusal } = liveQuery('tournaments.setUp', () => ({
    tournamentId: id.value,
    kind: kind.value,
    fromLast: true,
  }));
  const isSettingUp = computed(() => route.path === '/tournament/new');

  const stored = computed((): SetUpView['settings'] | undefined => {
    if (!view.value) return undefined;
    const { settings } = view.value;
    const date = settings.date && formats().date(settings.date);
    const name = t(`tournament.setUp.defaultName.${kind.value}`, { date });
    return { ...settings, name: settings.name || name };
  });

  let creating: Promise<number | undefined> | undefined;

  async function create(): Promise<number | undefined> {
    const created = await send('tournaments.create', {
      name: stored.value?.name ?? '',
      kind: kind.value,
      fromLast: true,
    });
    if (created.ok) await router.replace({ query: { ...route.query, id: created.value } });
    creating = undefined;
    return created.ok ? created.value : undefined;
  }

  /** Its id, once it has one. */
  async function store(): Promise<number | undefined> {
    return id.value ?? (creating ??= create());
  }

  /** Runs a command on the tournament, storing the tournament first if it is new. */
  async function onTournament<Value>(
    command: (tournamentId: number) => Promise<Outcome<Value>>,
  ): Promise<Outcome<Value>> {
    const tournamentId = await store();
    return tournamentId ? command(tournamentId) : { ok: false };
  }

  const settings = useAutosave(
    () => stored.value,
    (form, changes) =>
      onTournament((tournamentId) => form.send('tournaments.change', { ...changes, tournamentId })),
  );
  const format = useAutosave<{ plan: Plan }>(
    () => view.value && { plan: view.value.plan },
    (form, { plan = null }) =>
      onTournament((tournamentId) => form.send('tournaments.choosePlan', { plan, tournamentId })),
  );

  /** Whether everything on the screen is now stored. */
  async function flush(): Promise<boolean> {
    return (await settings.flush()) && format.flush();
  }

  /** The tournament whose settings this one began with, until others take their place. */
  const inheritedFrom = ref<string>();
  watch(
    () => (id.value ? undefined : view.value),
    (draft) => draft && (inheritedFrom.value = draft.inherits ? draft.lastTime?.name : undefined),
    { immediate: true },
  );

  /** For a command that replaces every setting, and with them any that was typed and refused. */
  async function replaceSettings(
    command: (tournamentId: number) => Promise<Outcome<unknown>>,
  ): Promise<Outcome<unknown>> {
    await flush();
    const outcome = await onTournament(command);
    if (outcome.ok) {
      settings.discard();
      format.discard();
      inheritedFrom.value = undefined;
    }
    return outcome;
  }

  // Undo can take the tournament away again, which leaves a new one.
  watch(refusal, (cause) => {
    const isGone = isSettingUp.value && cause?.code === 'tournament.gone';
    if (isGone) void router.replace({ query: { ...route.query, id: undefined } });
  });

  return {
    id,
    view,
    settings: markRaw(settings),
    format: markRaw(format),
    inheritedFrom,
    store,
    flush,
    onTournament,
    replaceSettings,
  };
});
