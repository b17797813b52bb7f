// Files of results as clubs keep them. `¶` ends a row, and `§` starts a sheet with its name.
// A reading lists each tournament's entrants in order, with their table points.
const H = 'Turno;Casa;Ospiti;Risultato';
const CROSS = 'Ada;;21-3;21-4¶Bea;3-21;;21-5¶Cia;4-21;5-21;';
const OTHER_CROSS = 'Dan;;21-1;21-4¶Eva;1-21;;21-9¶Fio;4-21;9-21;';

/** What it stands for, the file, its reading, and a word of what is said about it. */
export const READINGS: [string, string, string, string?][] = [
  ['one cell, German', 'Runde;Heim;Gast;Ergebnis¶1;Ada;Bea;14:21', 'Bea 2, Ada 0'],
  ['one cell, Spanish', 'Jornada,Local,Resultado,Visitante¶1,Ada,30 a 22,Bea', 'Ada 2, Bea 0'],
  ['one cell, with thirds', `${H}¶1;Ada;Bea;21 1/3 - 21 2/3`, 'Bea 2, Ada 0'],
  ['an awarded result', `${H}¶1;Ada;Bea;0-21 a tav.`, 'Bea 2, Ada 0'],
  [
    'full time, not half time',
    'Date,Team 1,HT,FT,Team 2¶Sat Aug 17 2013,Ada,1-0,1-3,Bea',
    'Bea 2, Ada 0',
  ],
  [
    'initials for the scores',
    'fecha,local,visitante,gv,gl¶1,Ada,Bea,3,1¶2,Ada,Bea,1,0',
    'Bea 4, Ada 0',
    'cells hold',
  ],
  [
    'unknown headings',
    'Domicile;Buts dom;Buts ext;Extérieur¶Ada;3;21;Bea¶Bea;21;5;Ada',
    'Bea 4, Ada 0',
    'cells hold',
  ],
  [
    'games won beside the points',
    'Coppia A;Coppia B;Partite A;Partite B;Punti A;Punti B¶Ada;Bea;2;0;42;9¶Ada;Cia;2;1;44;60',
    'Cia 2, Ada 2, Bea 0',
    'In row 3 the games won',
  ],
  [
    'sets in one cell',
    'Home;Away;Sets;Home points;Away points¶Ada;Bea;1-2;60;44',
    'Ada 2, Bea 0',
    'In row 2 the games won',
  ],
  ['scored and conceded', 'Squadra;Avversario;Subiti;Fatti¶Ada;Bea;3;21', 'Ada 2, Bea 0'],
  ['a winner and a loser', 'Vincitore;Perdente;Risultato¶Ada;Bea;14-21', 'Ada 2, Bea 0'],
  ['only the winner', 'Turno;Coppia A;Coppia B;Vincitore¶1;Ada;Bea;Bea', 'Bea 2, Ada 0'],
  ['the guests first', 'Ospiti;Casa;Risultato¶Ada;Bea;21-3', 'Bea 2, Ada 0', 'Whose score'],
  ['a message', 'Turno 1¶Ada e Bea - Cia e Dan: 3-21', 'Cia / Dan 2, Ada / Bea 0'],
  [
    'surnames apart',
    'Turno;Cognome A;Nome A;Punti A;Punti B;Cognome B;Nome B¶1;Po;Ada;3;21;Re;Ada',
    'Ada Re 2, Ada Po 0',
  ],
  [
    'a partner’s column',
    'Runde;Spieler;Partner;Punkte;Gegner 1;Gegner 2;Punkte¶1;Ada;Bea;21;Cia;Dan;3',
    'Ada / Bea 2, Cia / Dan 0',
  ],
  [
    'merged headings',
    'Turno;Coppia A;;Punti A;Punti B;Coppia B;¶1;Ada;Bea;21;3;Cia;Dan',
    'Ada / Bea 2, Cia / Dan 0',
  ],
  [
    'commas in a pair',
    'Coppia A;Coppia B;Ris.¶Po, Re;Bo, Fo;21-3',
    'Po, Re 2, Bo, Fo 0',
    'several people',
  ],
  [
    'numbers for sides',
    'Turno;Coppia A;Punti A;Punti B;Coppia B¶1;7;21;3;8',
    '7 2, 8 0',
    'only numbers',
  ],
  ['a row a side', 'Turno;Tavolo;Coppia;Punti¶1;1;Ada;3¶1;1;Bea;21', 'Bea 2, Ada 0'],
  [
    'a row a player',
    'Turno;Tavolo;Giocatore;Punti¶1;1;Ada;21¶1;1;Bea;9¶1;1;Cia;21¶1;1;Dan;9',
    'Ada / Cia 2, Bea / Dan 0',
    'as partners',
  ],
  [
    'each match from both sides',
    'Player;Opponent;For;Against¶Ada;Bea;21;3¶Bea;Ada;3;21¶Ada;Cia;21;5¶Cia;Ada;5;21',
    'Ada 4, Cia 0, Bea 0',
    'listed twice',
  ],
  ['a row twice', 'Casa;Ospiti;Ris.¶Ada;Bea;21-3¶Ada;Bea;21-3', 'Ada 4, Bea 0', 'Row 3 repeats'],
  ['games in one cell', `${H}¶1;Ada;Bea;21-14, 10-21, 3-21`, 'Bea 2, Ada 0', 'several games'],
  [
    'games in columns',
    'Turno;Casa;Ospiti;Partita 1;Partita 2;Bella¶1;Ada;Bea;21-0;20-21;20-21',
    'Bea 2, Ada 0',
    'best total',
  ],
  ['return matches', `${H}¶1ª andata;Ada;Bea;21-20¶1ª ritorno;Bea;Ada;21-3`, 'Bea 2, Ada 2'],
  [
    'return matches beside the first',
    'Giornata;Casa;Ospiti;Andata;Ritorno¶1;Ada;Bea;21-20;3-21',
    'Bea 2, Ada 2',
  ],
  [
    'fixtures',
    `${H}¶1;Ada;Bea;21:3¶2;Bea;Ada;-:-¶3;Ada;Bea;NA¶4;Bea;Ada;rinviata`,
    'Ada 2, Bea 0',
    'Rows 3, 4, 5 are matches not yet',
  ],
  ['a note of who rests', `${H}¶1;Ada;Bea;21-3¶1;Riposa: Cia`, 'Ada 2, Bea 0', 'Row 3 is left out'],
  [
    'a table below the results',
    `${H}¶1;Ada;Bea;21-3¶Classifica¶2;Bea;;0`,
    'Ada 2, Bea 0',
    'table of standings',
  ],
  [
    'a knockout from the final down',
    'Fase;Pareja A;Pareja B;Resultado¶Final;Ada;Dan;22-30¶Tercer puesto;Bea;Cia;1-30¶Semifinal;Ada;Bea;30-3¶Semifinal;Cia;Dan;3-30',
    'Dan 4, Ada 2, Cia 2, Bea 0',
  ],
  [
    'a match for fifth place',
    `${H}¶1;Ada;Bea;21-3¶1;Cia;Dan;21-3¶1;Eva;Fio;21-1¶Finale 5° posto;Bea;Dan;21-3¶Finale;Ada;Cia;3-21`,
    'Cia 4, Ada 2, Eva 2, Bea 2, Fio 0, Dan 0',
    'no bracket leads',
  ],
  [
    'groups under their titles',
    `Gruppe A¶${H}¶1;Ada;Bea;21-1¶Gruppe B¶1;Cia;Dan;21-3¶Finale¶1;Ada;Cia;20-21`,
    'Cia 4, Ada 2, Dan 0, Bea 0',
  ],
  [
    'rounds side by side',
    'Casa;Ospiti;Ris.;;Casa;Ospiti;Ris.¶Ada;Bea;21-20;;Ada;Bea;3-21',
    'Bea 2, Ada 2',
  ],
  [
    'tournaments one below another',
    `Torneo di Natale - 20/12/2019¶${H}¶1;Ada;Bea;21-3¶Coppa di Pasqua¶${H}¶1;Ada;Bea;2-21`,
    'Torneo di Natale 2019-12-20: Ada 2, Bea 0 | Coppa di Pasqua: Bea 2, Ada 0',
    '2 separate lists',
  ],
  [
    'a season a year',
    'Season,Matchday,Home,Away,Score¶2018/19,1,Ada,Bea,21-3¶2019/20,1,Ada,Bea,2-21',
    'Serata 2018: Ada 2, Bea 0 | Serata 2019: Bea 2, Ada 0',
  ],
  [
    'a numbered cross table',
    'Nr;Name;1;2;3;Punkte¶1;Ada;X;3:21;4:21;0¶2;Bea;21:3;X;21:6;4¶3;Cia;21:4;6:21;X;2',
    'Bea 4, Cia 2, Ada 0',
  ],
  [
    'a cross table of own scores',
    ';Ada;Bea;Cia¶Ada;;21;21¶Bea;10;;2¶Cia;3;21;',
    'Ada 4, Cia 2, Bea 0',
  ],
  ['a cross table of letters', ';Ada;Bea;Cia¶Ada;-;P;P¶Bea;V;-;V¶Cia;V;P;-', 'Bea 4, Cia 2, Ada 0'],
  [
    'cross tables that never meet',
    `Girone A;Ada;Bea;Cia¶${CROSS}¶Girone B;Dan;Eva;Fio¶${OTHER_CROSS}`,
    'Dan 4, Ada 4, Bea 2, Eva 2, Fio 0, Cia 0',
    'never meet',
  ],
  [
    'a cross table and a final',
    `Girone A;Ada;Bea;Cia¶${CROSS}¶Finale¶Casa;Ospiti;Punti A;Punti B¶Ada;Bea;3;21`,
    'Bea 4, Ada 4, Cia 0',
  ],
  [
    'unnamed sheets',
    `§Foglio1¶Natale - 20/12/2019¶${H}¶1;Ada;Bea;21-3§Foglio2¶Pasqua¶Stampato: 1/5/2020¶${H}¶1;Ada;Bea;2-21`,
    'Natale 2019-12-20: Ada 2, Bea 0 | Pasqua: Bea 2, Ada 0',
    '2 separate lists',
  ],
  [
    'a sheet a half',
    `§Hinrunde¶${H}¶1;Ada;Bea;21-20§Rückrunde¶${H}¶1;Bea;Ada;21-3`,
    'Bea 2, Ada 2',
  ],
  [
    'a sheet for the final',
    `§Girone A¶;Ada;Bea;Cia¶${CROSS}§Finale¶${H}¶1;Ada;Bea;3-21`,
    'Bea 4, Ada 4, Cia 0',
  ],
];

/** The file, and how its refusal begins. */
export const REFUSALS: [string, string][] = [
  [`${H}¶1;Ada;Bea;21-3¶2;Ada;Bea;21-set`, 'Row 3, cell D3: “21-set” is a date or a time'],
  [`${H}¶Finale;Ada;Bea;21-21`, 'Row 2, cell B2: a knockout match cannot end level'],
  [
    `${H}¶Semifinale;Ada;Bea;21-3¶Semifinale;Cia;Dan;21-3¶Finale;Bea;Cia;21-3`,
    'Row 4, cell B4: Bea was knocked out in row 2',
  ],
  [
    ';Ada;Bea;Cia¶Ada;;21-3;21-4¶Bea;3-21;;21-5¶Cia;4-21;6-21;',
    'Row 4, cell C4: “6-21” does not agree',
  ],
  [';Ada;Bea;Cia¶Ada;-;1;½¶Bea;0;-;1¶Cia;½;0;-', 'Row 2, cell D2: “½” is not a result'],
  [
    'Player;Opponent;For;Against¶Ada;Bea;21;3¶Bea;Ada;3;21¶Ada;Cia;21;5¶Cia;Ada;5;21¶Bea;Cia;21;3¶Cia;Bea;4;21',
    'Row 7, cell A7: this is the match of row 6',
  ],
  [
    'Turno;G1;G2;G3;G4;Noi;Loro¶1;Ada;Bea;Cia;Dan;21;3',
    'The headings in row 1 lack columns for the two sides',
  ],
];
