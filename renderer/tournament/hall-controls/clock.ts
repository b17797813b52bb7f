import { computed, onScopeDispose, ref, watch, type ComputedRef } from 'vue';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';

export interface ClockFace {
  readonly state: 'idle' | 'running' | 'paused' | 'over';
  /** `24:07`, or the word for time being up. */
  readonly text: string;
  readonly minutes: number;
}

const TICK_MS = 250;
/** After this long, a clock that ran out belongs to a round that is past. */
const OVER_SHOWN_MS = 15 * 60_000;

export function useClock(tournamentId: () => number): ComputedRef<ClockFace | undefined> {
  const { data: clock } = liveQuery('clock.view', () => ({ tournamentId: tournamentId() }));
  const now = ref(Date.now());
  let timer: ReturnType<typeof setInterval> | undefined;

  watch(clock, (stored) => {
    now.value = Date.now();
    clearInterval(timer);
    if (stored?.endsAt) timer = setInterval(() => (now.value = Date.now()), TICK_MS);
  });
  onScopeDispose(() => clearInterval(timer));

  return computed((shown) => {
    if (!clock.value) return undefined;
    const { minutes, endsAt, pausedMs } = clock.value;
    const left = pausedMs ?? (endsAt ?? -Infinity) - now.value;
    const state = pausedMs === null ? stateAt(left) : 'paused';
    const ms = state === 'idle' ? minutes * 60_000 : left;
    const text = state === 'over' ? t('hall.time') : timeText(ms);
    // An unchanged face must not redraw the screen four times a second.
    return shown?.state === state && shown.text === text ? shown : { state, text, minutes };
  });
}

function stateAt(msLeft: number): ClockFace['state'] {
  if (msLeft > 0) return 'running';
  return msLeft > -OVER_SHOWN_MS ? 'over' : 'idle';
}

function timeText(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
