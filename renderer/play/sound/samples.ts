// The table's sounds, computed from noise and sine waves.
export const SAMPLE_RATE = 44_100;
const NOISE_PERIOD = 2 ** 31 - 1;

/** The level, from −1 to 1, so many seconds after it begins. It is asked once a sample, in order. */
type Voice = (time: number) => number;

function tone(hertz: number, fade: number, level: number): Voice {
  return (time) => level * Math.sin(2 * Math.PI * hertz * time) * Math.exp(-time / fade);
}

/** Noise that swells and fades. `brightness` runs from 0, muffled, to 1, a hiss. */
function rustle(swell: number, fade: number, brightness: number, level: number): Voice {
  let smoothed = 0;
  // Lehmer's generator.
  let noise = 12_345;
  return (time) => {
    noise = (noise * 48_271) % NOISE_PERIOD;
    smoothed += brightness * ((2 * noise) / NOISE_PERIOD - 1 - smoothed);
    return level * smoothed * (time < swell ? time / swell : Math.exp((swell - time) / fade));
  };
}

type Part = readonly [start: number, voice: Voice];

function card(start: number, level = 1): Part[] {
  return [
    [start, rustle(0.012, 0.016, 0.35, 0.16 * level)],
    [start + 0.012, tone(170, 0.014, 0.07 * level)],
  ];
}

/** A knuckle on wood. The higher tones are for a laptop's speakers, which have no bass. */
function rap(start: number): Part[] {
  return [
    [start, rustle(0.001, 0.005, 0.3, 0.1)],
    [start, tone(150, 0.03, 0.1)],
    [start, tone(340, 0.022, 0.1)],
    [start, tone(720, 0.01, 0.05)],
  ];
}

function chime(hertz: number, index: number): Part[] {
  return [
    [index * 0.13, tone(hertz, 0.22, 0.06)],
    [index * 0.13, tone(hertz * 2, 0.1, 0.015)],
  ];
}

const SCORES = {
  card: { seconds: 0.15, parts: () => card(0) },
  knock: { seconds: 0.6, parts: () => [...card(0), ...rap(0.2), ...rap(0.37)] },
  dealing: {
    seconds: 0.6,
    parts: () => [0, 1, 2, 3, 4, 5, 6].flatMap((index) => card(index * 0.07, 0.55)),
  },
  gathering: { seconds: 0.4, parts: (): Part[] => [[0, rustle(0.1, 0.045, 0.15, 0.1)]] },
  won: { seconds: 1.8, parts: () => [523.25, 659.25, 783.99, 1046.5].flatMap(chime) },
};

export type Sound = keyof typeof SCORES;

export function samplesOf(sound: Sound): Float32Array<ArrayBuffer> {
  const { seconds, parts } = SCORES[sound];
  const voices = parts();
  return Float32Array.from({ length: Math.round(seconds * SAMPLE_RATE) }, (_, sample) => {
    const time = sample / SAMPLE_RATE;
    return voices.reduce(
      (sum, [start, voice]) => sum + (time < start ? 0 : voice(time - start)),
      0,
    );
  });
}
