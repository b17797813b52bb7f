// What screens hand to the components of `ui`.
import type { Component } from 'vue';

export interface MenuAction {
  readonly label: string;
  readonly icon?: Component;
  readonly disabled?: boolean;
  readonly run: () => unknown;
}

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly hint?: string;
  readonly disabled?: boolean;
}

/** Coins ask for attention, cups warn, swords inform and clubs say that all is well. */
export type Tone = 'coins' | 'cups' | 'swords' | 'clubs';

export function coloursOf(tone: Tone): { color: string; background: string } {
  return { color: `var(--${tone}-ink)`, background: `var(--${tone}-wash)` };
}
