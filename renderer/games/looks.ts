import type { Rules } from '#engine/games/rules';
import { kindOf } from '#engine/vocabulary';
import { chiamata } from './chiamata/look';
import type { CardTableLook, Look } from './look';
import { perdere } from './perdere/look';
import { pointsLook } from './points-look';
import { tresette } from './tresette/look';
import { truco } from './truco/look';

/** By variant, or else by game. */
const LOOKS: Partial<Record<string, Look>> = { tresette, chiamata, truco, perdere };

export function lookOf(rules: Rules): Look {
  return LOOKS[kindOf(rules)] ?? LOOKS[rules.game] ?? pointsLook;
}

export function cardTableOf(rules: Rules): CardTableLook {
  const { cardTable } = lookOf(rules);
  if (!cardTable) throw new Error('This game has no card play');
  return cardTable;
}
