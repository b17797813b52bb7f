// Written by `npm run typecheck`.
export interface English {
  advice: typeof import('./en/advice.json');
  app: typeof import('./en/app.json');
  archive: typeof import('./en/archive.json');
  backups: typeof import('./en/backups.json');
  cards: typeof import('./en/cards.json');
  cli: typeof import('./en/cli.json');
  club: typeof import('./en/club.json');
  entrants: typeof import('./en/entrants.json');
  exchange: typeof import('./en/exchange.json');
  file: typeof import('./en/file.json');
  formats: typeof import('./en/formats.json');
  games: typeof import('./en/games.json');
  hall: typeof import('./en/hall.json');
  help: typeof import('./en/help.json');
  history: typeof import('./en/history.json');
  home: typeof import('./en/home.json');
  learn: typeof import('./en/learn.json');
  members: typeof import('./en/members.json');
  menu: typeof import('./en/menu.json');
  merging: typeof import('./en/merging.json');
  move: typeof import('./en/move.json');
  paper: typeof import('./en/paper.json');
  past: typeof import('./en/past.json');
  pictures: typeof import('./en/pictures.json');
  play: typeof import('./en/play.json');
  prizes: typeof import('./en/prizes.json');
  ranking: typeof import('./en/ranking.json');
  ratings: typeof import('./en/ratings.json');
  record: typeof import('./en/record.json');
  rules: typeof import('./en/rules.json');
  seasons: typeof import('./en/seasons.json');
  settings: typeof import('./en/settings.json');
  sheet: typeof import('./en/sheet.json');
  tournament: typeof import('./en/tournament.json');
  welcome: typeof import('./en/welcome.json');
}
