// The example club's people and events. All are invented.

export interface Character {
  readonly name: string;
  readonly nickname?: string;
  /** From 0 to 1: how well they play. */
  readonly skill: number;
}

/** Regular partners. The last pair joined this season, and the one before it has retired. */
export const COUPLES: readonly (readonly [Character, Character])[] = [
  [
    { name: 'Assunta Caruso', skill: 0.95 },
    { name: 'Gennaro Esposito', nickname: 'il Professore', skill: 0.8 },
  ],
  [
    { name: 'Bruno Ferraris', skill: 0.85 },
    { name: 'Nicolò D’Amico', skill: 0.75 },
  ],
  [
    { name: 'Carmela Lo Russo', skill: 0.7 },
    { name: 'Teresa Marchetti', nickname: 'Tessa', skill: 0.85 },
  ],
  [
    { name: 'Ettore Santangelo', skill: 0.65 },
    { name: 'Pasquale Iervolino', nickname: 'Lino', skill: 0.6 },
  ],
  [
    { name: 'Facundo Peña', skill: 0.6 },
    { name: 'Inés Bertolotti', skill: 0.65 },
  ],
  [
    { name: 'Lucia Fabbri', skill: 0.55 },
    { name: 'Renzo Fabbri', skill: 0.45 },
  ],
  [
    { name: 'Aldo Vianello', nickname: 'Bussa', skill: 0.5 },
    { name: 'Ornella Piras', skill: 0.5 },
  ],
  [
    { name: 'Salvatore Cannavò', nickname: 'Totò', skill: 0.45 },
    { name: 'Mirella De Santis', skill: 0.35 },
  ],
  [
    { name: 'Dino Zanetti', skill: 0.3 },
    { name: 'Wanda Colombo', skill: 0.4 },
  ],
  [
    { name: 'Franca Bellini', skill: 0.35 },
    { name: 'Ugo Tedesco', skill: 0.2 },
  ],
  [
    { name: 'Marta Quaranta', skill: 0.25 },
    { name: 'Sergio Olivieri', skill: 0.15 },
  ],
  [
    { name: 'Oreste Malaspina', skill: 0.8 },
    { name: 'Iolanda Greco', skill: 0.55 },
  ],
  [
    { name: 'Giulia Rinaldi', skill: 0.7 },
    { name: 'Youssef Amrani', skill: 0.6 },
  ],
];

/** The Tresette season. Its name leaves out the game, which Italian spells otherwise. */
export const CHAMPIONSHIP = 'Sociale';

export const TRESETTE_NIGHTS = [
  'Coppa d’Apertura',
  'Trofeo del Campanile',
  'Baraonda dei Soci',
  'Coppa dell’Osteria',
  'Memorial Gino Bassi',
  'Trofeo del Prosciutto',
  'Coppa del Presidente',
  'Trofeo dei Tre Assi',
] as const;

export const TRUCO_NIGHTS = ['Copa del Mate', 'Noche del Envido', 'Copa Vale Cuatro'] as const;

export const BRISCOLA_CUP = { heat: 'Briscolata, eliminatoria', final: 'Briscolata, finale' };

export const SQUAD_CUP = 'Scopone dei Rioni';
export const SQUADS = ['Borgo', 'Marina', 'Castello'] as const;

export const LEAGUE = 'Campionato a coppie';
export const LEAGUE_TEAMS = [
  'I Tre Assi',
  'Busso e Volo',
  'Le Regine di Coppe',
  'Gli Ultimi di Mano',
  'Los Porteños',
  'Casa Fabbri',
] as const;

/** The winners of the years before the club's file, the latest first. */
export const OLD_WINNERS = [
  ['Oreste Malaspina'],
  ['Gino Bassi', 'Oreste Malaspina'],
  ['Gino Bassi'],
] as const;
