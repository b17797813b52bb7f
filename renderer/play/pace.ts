import type { TableView } from '#club/play/view';
import type { Choices } from '#club/preferences';
import type { SceneTrick } from '#engine/game/scene';
import type { Scene } from '#engine/games/played';
import { useAppStore } from '@/app/store';

/** As much of a table as its pace depends on. */
export type Sight = Pick<TableView, 'game' | 'deal' | 'draw' | 'scene'>;

export const SPEEDS: readonly Choices['cardSpeed'][] = ['slow', 'normal', 'fast', 'instant'];

/** Every pause and every animation at the table is so many beats long. */
const BEAT_MS: Record<Choices['cardSpeed'], number> = {
  slow: 1300,
  normal: 750,
  fast: 350,
  instant: 0,
};

export const BEATS = {
  draw: 4,
  signs: 5,
  hand: 4,
  dealing: 1.5,
  card: 1,
  forced: 0.6,
  word: 1.6,
  trick: 1.7,
  gathering: 0.5,
};

export function beatMs(): number {
  return BEAT_MS[useAppStore().choices?.cardSpeed ?? 'normal'];
}

export async function pause(beats: number): Promise<void> {
  const ms = beats * beatMs();
  if (ms > 0) await new Promise((resolve) => setTimeout(resolve, ms));
}

function isSameDeal(before: Sight | undefined, now: Sight): boolean {
  return before?.game === now.game && before.deal === now.deal;
}

/** The trick that has just been finished, and is to be seen before it is gathered. */
export function trickToGather(before: Sight | undefined, now: Sight): SceneTrick | null {
  if (!before?.scene || !now.scene || !isSameDeal(before, now)) return null;
  return now.scene.tricksPlayed > before.scene.tricksPlayed ? now.scene.lastTrick : null;
}

/** Counts are stated one after another, a beat apart. */
function statementsIn({ seats }: Scene): number {
  return seats.flatMap(({ announcements }) => announcements).filter((said) => 'turn' in said)
    .length;
}

/** How long it takes to see what has just happened. Keeping silent shows nothing. */
export function beatsToTakeIn(before: Sight | undefined, now: Sight): number {
  if (now.draw) return BEATS.draw;
  if (!now.scene) return 0;
  if (!before?.scene || !isSameDeal(before, now)) {
    return now.scene.signs.length > 0 ? BEATS.signs : BEATS.dealing;
  }
  const stating = statementsIn(now.scene) - statementsIn(before.scene);
  if (stating > 0) return BEATS.word + stating - 1;
  if (now.scene.earlierHands?.length !== before.scene.earlierHands?.length) return BEATS.hand;
  if (now.scene.tricksPlayed > before.scene.tricksPlayed) return BEATS.trick;
  if (now.scene.trick.length !== before.scene.trick.length) return BEATS.card;
  return JSON.stringify(now.scene.seats) === JSON.stringify(before.scene.seats) ? 0 : BEATS.word;
}
