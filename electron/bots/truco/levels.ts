import type { BotLevel } from '#engine/vocabulary';
import type { Policy } from './model/choices';
import { playByStrategy, unpackStrategy } from './strategy';
import { BEGINNER_STYLE, CLUB_STYLE, playInStyle } from './styles';
import trained from './trained-strategy.json';

let master: Policy | undefined;

export function policyOf(level: BotLevel): Policy {
  if (level === 'master') return (master ??= playByStrategy(unpackStrategy(trained.packed)));
  return playInStyle(level === 'club' ? CLUB_STYLE : BEGINNER_STYLE);
}
