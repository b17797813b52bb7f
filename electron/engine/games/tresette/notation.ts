import { formatCard, parseCard, suitLetter } from '../../cards/card';
import type { TresetteMove } from './types';
import { DECLARATIONS, SIGNALS, type Declaration } from './vocabulary';

function formatDeclaration(declaration: Declaration): string {
  return typeof declaration === 'number' ? `${declaration}` : suitLetter(declaration, 'tresette');
}

export function formatMove(move: TresetteMove): string {
  switch (move.kind) {
    case 'play':
      return `play ${formatCard(move.card, 'tresette')}${move.signal ? ` ${move.signal}` : ''}`;
    case 'call':
      return `call ${formatCard(move.card, 'tresette')}`;
    case 'declare':
      return `declare ${formatDeclaration(move.declaration)}`;
    case 'bid':
      return `bid ${move.amount}`;
    default:
      return move.kind;
  }
}

export function parseMove(text: string): TresetteMove | undefined {
  const move = readMove(text);
  // Writing it out again catches words left over and misspelt signals.
  return move && formatMove(move) === text ? move : undefined;
}

function readMove(text: string): TresetteMove | undefined {
  const [kind, subject = '', extra] = text.split(' ');
  if (kind === 'pass' || kind === 'silent' || kind === 'claim') return { kind };
  if (kind === 'bid') return /^\d{1,6}$/.test(subject) ? { kind, amount: +subject } : undefined;
  if (kind === 'declare') {
    const declaration = DECLARATIONS.find((each) => formatDeclaration(each) === subject);
    return declaration && { kind, declaration };
  }
  const card = parseCard(subject, 'tresette');
  if (card === undefined) return undefined;
  if (kind === 'call') return { kind, card };
  const signal = SIGNALS.find((each) => each === extra);
  return signal ? { kind: 'play', card, signal } : { kind: 'play', card };
}
