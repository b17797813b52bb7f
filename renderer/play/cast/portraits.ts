// What each bot looks like. Beginners are young and masters old, so a face tells its level.
import type { BotName } from '#engine/table/vocabulary';
import { PAINT } from '@/cards/palette';
import type { HAIRDOS, HATS, NECKWEAR, WHISKERS } from './features';

export interface Portrait {
  readonly hair: readonly [style: keyof typeof HAIRDOS, colour: string];
  readonly dress: readonly [neck: keyof typeof NECKWEAR, main: string, second: string];
  readonly hat?: readonly [style: keyof typeof HATS, colour: string];
  readonly whiskers?: keyof typeof WHISKERS;
  readonly skin?: string;
  readonly wears?: readonly ('glasses' | 'earrings')[];
}

const { red, blue, green, ochre, gold, leather, white } = PAINT;
const BLACK = '#3d2f28';
const BROWN = '#7a4a2a';
const AUBURN = '#b05a26';
const FAIR = '#dcae52';
const GREY = '#b4b2ad';
const SNOW = '#f4f1ea';
const PLUM = '#6d3a63';
const SLATE = '#4d5560';
const OLIVE = '#e3b486';
const DARK = '#b98256';

export const PORTRAITS: Record<BotName, Portrait> = {
  Mimì: { hair: ['bob', BLACK], dress: ['stripes', red, gold], hat: ['beret', red] },
  Pippo: { hair: ['curls', AUBURN], dress: ['stripes', blue, red] },
  Lilli: { hair: ['bunches', FAIR], dress: ['collar', red, gold] },
  Nico: { hair: ['short', BLACK], dress: ['kerchief', green, gold], skin: DARK },
  Titti: { hair: ['long', BROWN], dress: ['collar', ochre, red], wears: ['glasses'] },
  Ciccio: { hair: ['short', BROWN], dress: ['bow', blue, red], hat: ['cap', ochre], skin: OLIVE },

  Lola: { hair: ['perm', BLACK], dress: ['pearls', green, gold], skin: DARK, wears: ['earrings'] },
  Gigi: {
    hair: ['short', BLACK],
    dress: ['kerchief', blue, red],
    hat: ['cap', leather],
    whiskers: 'moustache',
    skin: OLIVE,
  },
  Nives: { hair: ['bob', AUBURN], dress: ['pearls', green, gold], wears: ['earrings'] },
  Tonino: { hair: ['bald', BROWN], dress: ['tie', ochre, blue], wears: ['glasses'] },
  Rosetta: {
    hair: ['long', BLACK],
    dress: ['shawl', red, gold],
    hat: ['flower', red],
    skin: OLIVE,
    wears: ['earrings'],
  },
  Beppe: { hair: ['curls', BROWN], dress: ['collar', red, gold], whiskers: 'beard' },

  Zelinda: { hair: ['bob', SNOW], dress: ['kerchief', SLATE, red], hat: ['beret', PLUM] },
  Ettore: {
    hair: ['short', SNOW],
    dress: ['tie', SLATE, red],
    hat: ['fedora', SLATE],
    whiskers: 'handlebar',
  },
  Delfina: { hair: ['bun', SNOW], dress: ['shawl', SLATE, PLUM], wears: ['glasses', 'earrings'] },
  Gaspare: { hair: ['bald', SNOW], dress: ['collar', green, gold], whiskers: 'beard', skin: OLIVE },
  Ortensia: {
    hair: ['perm', GREY],
    dress: ['pearls', blue, gold],
    hat: ['flower', white],
    wears: ['earrings'],
  },
  Amilcare: {
    hair: ['short', GREY],
    dress: ['bow', leather, green],
    whiskers: 'moustache',
    skin: DARK,
    wears: ['glasses'],
  },
};
