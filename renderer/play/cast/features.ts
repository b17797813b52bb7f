// The parts of a portrait, as paths in a square of 100. The head is centred on 50, 46.
const PARTED = 'M32 48C26 28 38 20 50 20S74 28 68 48C66 38 57 35 50 28C43 35 34 38 32 48Z';
const CURLS =
  'M32 45a6 6 0 0 1-3-11a7 7 0 0 1 6-11a8 8 0 0 1 13-5a8 8 0 0 1 14 3a7 7 0 0 1 9 11' +
  'a7 7 0 0 1-3 13q-1-7-4-10a5 5 0 0 1-9-2a6 6 0 0 1-10 0a5 5 0 0 1-9 2q-3 3-4 10Z';

export const HAIRDOS = {
  short: {
    behind: '',
    front: 'M32 46C26 26 38 17 51 18C66 17 74 28 68 46Q65 39 63 32Q48 36 38 31Q34 37 32 46Z',
  },
  curls: { behind: '', front: CURLS },
  bald: {
    behind: '',
    front: 'M33 48C26 44 27 35 35 31Q37 41 33 48ZM67 48C74 44 73 35 65 31Q63 41 67 48Z',
  },
  bun: { behind: 'M50 8a10 9 0 1 0 .1 0Z', front: PARTED },
  bunches: {
    behind:
      'M33 36C16 32 13 54 18 68C30 62 34 50 33 36ZM67 36C84 32 87 54 82 68C70 62 66 50 67 36Z',
    front: PARTED,
  },
  bob: {
    behind: 'M27 66C21 38 29 18 50 18S79 38 73 66Q50 73 27 66Z',
    front: 'M32 54C26 28 38 20 50 20S74 28 68 54Q66 44 65 36Q50 38 35 36Q34 44 32 54Z',
  },
  long: {
    behind: 'M24 86C30 70 22 56 26 40C28 24 38 17 50 17S72 24 74 40C78 56 70 70 76 86Z',
    front: 'M32 52C26 28 38 19 50 19S74 28 68 52C66 44 64 36 58 28C52 36 37 36 32 52Z',
  },
  perm: {
    behind: 'M34 66a8 8 0 0 1-10-12a9 9 0 0 1 3-17H73a9 9 0 0 1 3 17a8 8 0 0 1-10 12Z',
    front: CURLS,
  },
} as const;

export const WHISKERS = {
  moustache: 'M50 56C44 53 39 57 38 62Q45 62 50 59Q55 62 62 62C61 57 56 53 50 56Z',
  handlebar: 'M50 56C43 52 40 61 32 54C33 64 45 63 50 59C55 63 67 64 68 54C60 61 57 52 50 56Z',
  beard:
    'M33 48Q37 58 43 57Q50 54 57 57Q63 58 67 48C70 68 60 80 50 81C40 80 30 68 33 48Z' +
    'M43 61Q50 70 57 61Q50 59 43 61Z',
} as const;

/** Each is drawn in two colours: its body, and then its band or peak. */
export const HATS = {
  cap: ['M29 36C22 22 38 14 52 15S78 24 71 36Z', 'M30 36Q50 27 70 36Q50 41 30 36Z'],
  fedora: [
    'M33 28L36 12Q43 9 50 13Q57 9 64 12L67 28Q80 28 82 32Q50 42 18 32Q20 28 33 28Z',
    'M34 23Q50 27 66 23L67 29Q50 33 33 29Z',
  ],
  beret: ['M32 33C18 30 28 14 50 14C70 13 86 28 68 34Q50 27 32 33Z', 'M49 14l1-5h3l-1 5Z'],
  flower: [
    'M66 23a4 4 0 1 1 6 4a4 4 0 1 1-2 7a4 4 0 1 1-7 0a4 4 0 1 1-3-7a4 4 0 1 1 6-4Z',
    'M66 26a3 3 0 1 0 .1 0Z',
  ],
} as const;

const SHIRT = 'M50 83L43 89L46 104H54L57 89Z';
const COLLAR = 'M42 74L50 83L43 89L37 77ZM58 74L50 83L57 89L63 77Z';

/** Each is drawn in linen, and then in the wearer's second colour. */
export const NECKWEAR = {
  collar: [COLLAR, ''],
  tie: [`${SHIRT}${COLLAR}`, 'M50 82l3 4-1 2 3 14H45l3-14-1-2Z'],
  bow: [`${SHIRT}${COLLAR}`, 'M50 83l-10-5v10ZM50 83l10-5v10Z'],
  kerchief: [
    '',
    'M40 73Q50 81 60 73L62 78Q57 83 52 84L60 95L53 96L50 86L46 97L40 94L48 84Q42 83 38 78Z',
  ],
  shawl: ['', 'M42 74L50 90L58 74L76 81Q68 98 50 104Q32 98 24 81Z'],
  pearls: [
    ['39 77', '42 81', '47 84', '53 84', '58 81', '61 77']
      .map((at) => `M${at}a2.8 2.8 0 1 0 .1 0Z`)
      .join(''),
    '',
  ],
  stripes: ['M24 83H76L80 87H20ZM16 92H84L86 96H14Z', ''],
} as const;
