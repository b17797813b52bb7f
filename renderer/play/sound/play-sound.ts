import { useAppStore } from '@/app/store';
import { SAMPLE_RATE, samplesOf, type Sound } from './samples';

const FRAME_MS = 17;

let speakers: AudioContext | undefined;
const buffers: Partial<Record<Sound, AudioBuffer>> = {};

function bufferOf(sound: Sound): AudioBuffer {
  const samples = samplesOf(sound);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

function start(sound: Sound): void {
  speakers ??= new AudioContext();
  const source = new AudioBufferSourceNode(speakers, {
    buffer: (buffers[sound] ??= bufferOf(sound)),
  });
  source.connect(speakers.destination);
  source.start();
}

/** In a task of its own: opening the speakers takes a while, and must not hold up the card. */
export function playSound(sound: Sound): void {
  if (!useAppStore().choices?.sounds) return;
  setTimeout(() => start(sound), FRAME_MS);
}
