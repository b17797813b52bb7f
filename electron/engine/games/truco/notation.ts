import { formatCard, parseCard } from '../../cards/card';
import type { TrucoMove } from './types';
import { SAYINGS, SIGNS } from './vocabulary';

export function formatMove(move: TrucoMove): string {
  if (move.kind === 'sign') return `sign ${move.sign}`;
  return move.kind === 'play' ? `play ${formatCard(move.card, 'truco')}` : move.kind;
}

export function parseMove(text: string): TrucoMove | undefined {
  const saying = SAYINGS.find((each) => each === text);
  if (saying) return { kind: saying };
  const sign = SIGNS.find((each) => `sign ${each}` === text);
  if (sign) return { kind: 'sign', sign };
  const card = parseCard(/^play (.+)$/.exec(text)?.[1] ?? '', 'truco');
  return card === undefined ? undefined : { kind: 'play', card };
}
