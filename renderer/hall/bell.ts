import { onScopeDispose, watch } from 'vue';
import { liveQuery, SKIP } from '@/app/live-query';
import { notify } from '@/app/notices';
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';

const STRIKES = 3;
const STRIKE_SECONDS = 1.2;
const RING_SECONDS = 3;
/** A bell's overtones are not in tune with it. In hertz, with their loudness. */
const PARTIALS = [
  [660, 0.4],
  [1320, 0.25],
  [1584, 0.15],
  [2772, 0.08],
] as const;

/** Sounds when a round's clock runs out, whatever screen the desk is on. */
export function useBell(): void {
  const app = useAppStore();
  const { data: nextBell } = liveQuery('clock.nextBell', () => (app.club ? undefined : SKIP));
  let timer: ReturnType<typeof setTimeout> | undefined;

  watch(nextBell, (time, earlier) => {
    // A refresh in the very moment of the end must not silence it.
    if (!earlier || earlier > Date.now()) clearTimeout(timer);
    if (time) timer = setTimeout(ring, time - Date.now());
  });
  onScopeDispose(() => clearTimeout(timer));
}

function ring(): void {
  notify(t('hall.timeIsUp'));
  const audio = new AudioContext();
  for (let strike = 0; strike < STRIKES; strike++) {
    const start = audio.currentTime + strike * STRIKE_SECONDS;
    for (const [frequency, loudness] of PARTIALS) {
      const tone = new OscillatorNode(audio, { frequency });
      const fade = new GainNode(audio);
      fade.gain.setValueAtTime(loudness, start);
      fade.gain.exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
      tone.connect(fade).connect(audio.destination);
      tone.start(start);
      tone.stop(start + RING_SECONDS);
    }
  }
  setTimeout(() => void audio.close(), (STRIKES * STRIKE_SECONDS + RING_SECONDS) * 1000);
}
