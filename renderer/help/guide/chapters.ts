/** The guide's steps by chapter. A step is illustrated where `pictures/LANGUAGE/STEP.webp` exists. */
export const CHAPTERS = {
  installing: ['installing.file', 'installing.club', 'installing.text'],
  evening: ['evening.enter', 'evening.tables', 'evening.results', 'evening.finish'],
  mishaps: ['mishaps.undo', 'mishaps.wrong', 'mishaps.people', 'mishaps.absent', 'mishaps.power'],
  past: ['past.file', 'past.paper', 'past.champions'],
  laptop: ['laptop.before', 'laptop.after', 'laptop.backup'],
} as const;

export type Chapter = keyof typeof CHAPTERS;
export type Step = (typeof CHAPTERS)[Chapter][number];

/** The guide names a button by the button's own words, so that the two cannot drift apart. */
export const CONTROLS = {
  addYear: 'seasons.honours.add',
  archive: 'app.places.archive',
  bringHome: 'welcome.copy.bringHome',
  choosePlace: 'backups.second.choose',
  clubStandings: 'app.places.standings',
  correct: 'tournament.match.correct',
  entrants: 'tournament.tabs.entrants',
  example: 'welcome.example',
  fileMenu: 'menu.file',
  finish: 'tournament.next.finish.evening',
  forfeit: 'tournament.forfeit.open',
  hall: 'hall.hall',
  home: 'app.places.home',
  honours: 'seasons.honours.title',
  importPast: 'archive.import',
  late: 'tournament.entry.late',
  newClub: 'welcome.newClub',
  noCopy: 'backups.second.never',
  openClub: 'welcome.open',
  print: 'paper.print',
  reopen: 'tournament.menu.reopen',
  restore: 'menu.backups',
  resume: 'tournament.home.resume',
  settings: 'settings.title',
  slip: 'tournament.slips.label',
  standings: 'tournament.tabs.standings',
  start: 'tournament.setUp.start.evening',
  startTournament: 'home.startTournament',
  substitute: 'tournament.substitute.open',
  tables: 'tournament.tabs.tables',
  typePast: 'past.open',
  undo: 'history.undo',
  unfold: 'app.unfold',
  withdraw: 'tournament.withdraw.open',
} as const satisfies Record<string, MessageKey>;
