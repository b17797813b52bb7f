import { briscola } from './briscola/definition';
import { burraco } from './burraco/definition';
import { chiamata } from './chiamata/definition';
import { marafone } from './marafone/definition';
import { own } from './own/definition';
import { perdere } from './perdere/definition';
import { scopa } from './scopa/definition';
import { scopone } from './scopone/definition';
import { tresette } from './tresette/definition';
import { truco } from './truco/definition';

/** Every game, in the order of the menus. All unions of rules, entries and moves follow from it. */
export const DEFINITIONS = [
  tresette,
  chiamata,
  truco,
  perdere,
  briscola,
  marafone,
  scopa,
  scopone,
  burraco,
  own,
] as const;

export type Listed = (typeof DEFINITIONS)[number];
