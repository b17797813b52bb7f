/** Coins ask for attention, cups warn, swords inform and clubs say that all is well. */
export type Tone = 'coins' | 'cups' | 'swords' | 'clubs';

export function coloursOf(tone: Tone): { color: string; background: string } {
  return { color: `var(--${tone}-ink)`, background: `var(--${tone}-wash)` };
}
