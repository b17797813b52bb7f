// Every screen of the app, in whichever language it was started.
import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { tresetteRules } from '#engine/games/tresette/rules';
import { trucoRules } from '#engine/games/truco/rules';
import { FIRST_CHOICE } from './card-table';
import type { Guide } from './guide';
import { tourCoach } from './tour/coach';
import { tourEntrants } from './tour/entrants';
import { tourRegulations } from './tour/regulations';
import { tourMerging } from './tour/merging';
import { tourPictures } from './tour/pictures';
import { tourStages } from './tour/stages';
import { tourPast } from './tour/past';
import { tourHouseRules } from './tour/house-rules';
import { tourImports } from './tour/imports';
import { tourStudy } from './tour/study';
import { tourTableLife } from './tour/table-life';
import { tourTruco } from './tour/truco';
import { tourWhichMatch } from './tour/mishaps';
import { tourPrizes } from './tour/prizes';

export async function tourEverything(guide: Guide) {
  await tourFirstSteps(guide);
  await guide.app.send('club.openExample');
  await guide.show('home', 'a[href*="/tournament/"]');
  for (const part of [
    tourTonight,
    tourFormats,
    tourWhichMatch,
    tourPrizes,
    tourSheets,
    tourCardTable,
    tourCoach,
    tourRecords,
    tourFiles,
    tourEntrants,
    tourRegulations,
    tourMerging,
    tourPictures,
    tourStages,
    tourPast,
    tourHouseRules,
    tourImports,
    tourTruco,
    tourTableLife,
    tourStudy,
    tourHelp,
  ]) {
    await part(guide);
  }
}

/** Before there is a club, and a club with nothing in it. */
export async function tourFirstSteps(guide: Guide) {
  const { app } = guide;
  await guide.show('welcome');
  await guide.visit('new-club', '/new-club', 'input');

  const file = path.join(app.home, 'notes.circolo');
  fs.writeFileSync(file, 'Not a club');
  await app.answerDialogsWith(file);
  await app.send('club.open');
  await guide.show('file-problem', '[role=alert]');
  await app.send('club.dismissProblem');

  await app.createClub();
  await guide.show('empty-home');
  await guide.visit('empty-members', '/members');
  await guide.visit('empty-set-up', '/tournament/new');
  await guide.visit('empty-season', '/standings');
  await guide.visit('empty-archive', '/archive');
  await expect.poll(() => app.send('backups.list')).not.toEqual([]);
  await app.answerDialogsWith(app.home);
  await app.send('backups.choosePlace');
  await guide.visit('backups', '/settings/backups', 'main li');

  await app.answerDialogsWith(
    path.join(app.home, fs.globSync('*/* - 0001 - *', { cwd: app.home })[0]!),
  );
  await app.send('club.open');
  await guide.show('second-copy', 'main form');
  await app.send('club.dismissProblem');
}

/** The example's tournament that is under way. */
export async function tonight({ app }: Guide) {
  const underWay = await app.send('tournaments.underWay');
  return { tournamentId: underWay.find(({ kind }) => kind === 'evening')!.id };
}

export async function tourTonight(guide: Guide) {
  const { app } = guide;
  const ref = await tonight(guide);
  const home = `/tournament/${ref.tournamentId}`;

  await guide.visit('tables', home, 'a[href*="/sheet/"]');
  await guide.dialog('result', 'tournament.match.result');
  await guide.dialog('question', 'tournament.menu.label', 'tournament.menu.finishEarly');
  await guide.press('tournament.round.menu');
  await guide.show('menu', '[role=menu]');
  await guide.page.keyboard.press('Escape');
  for (const tab of ['standings', 'cross-table', 'entrants', 'settings']) {
    await guide.visit(tab === 'settings' ? 'tournament-settings' : tab, `${home}/${tab}`);
  }
  await guide.visit('paper', `/paper/tournament/${ref.tournamentId}`, 'table');

  await app.send('clock.start', { ...ref, minutes: 40 });
  await guide.show('hall', 'h1', await guide.openHall({ ...ref, show: 'tables' }));
  await app.send('hall.close');
  await app.send('clock.reset', ref);
}

export async function tourFormats(guide: Guide) {
  const find = async (text: string) =>
    (await guide.app.send('archive.tournaments', { text, limit: 1 })).rows[0]!.id;
  await guide.visit('set-up', '/tournament/new');
  await guide.visit('bracket', `/tournament/${await find('Memorial')}/bracket`);
  await guide.visit('league', `/tournament/${await find('Campionato')}`);
}

export async function tourSheets(guide: Guide) {
  const { app } = guide;
  const { atTables } = (await app.send('tournaments.round', await tonight(guide)))!;
  await guide.visit('sheet', `/sheet/${atTables[0]!.id}`, 'tfoot');
  await guide.press('sheet.tabs.other');
  await guide.show('sheet-mishaps');
  await guide.visit('paper-sheet', `/paper/sheet/${atTables[0]!.id}`, 'table');
  await guide.visit('paper-blank', '/paper/blank', 'table');
  await guide.visit('friendly', '/friendly');
  const games = guide.page.getByLabel(guide.t('rules.game'), { exact: true });
  await games.selectOption({ label: guide.t('games.another') });
  await guide.show('other-games', '[role=dialog] button');
  await guide.page.getByRole('button', { name: guide.t('games.define') }).click();
  await guide.show('own-game', '[role=dialog] input');
  await guide.page.keyboard.press('Escape');

  const people = await app.send('members.list');
  const count = { kind: 'tresette', unit: 'thirds', counts: ['12', '13', ''], aside: 0 } as const;
  const call = { kind: 'chiamata', unit: 'thirds', caller: 1, partner: 4, bid: '20', taken: '22' };
  for (const [name, rules, sides, deal] of [
    ['terziglio', tresetteRules({ variant: 'terziglio' }), 3, count],
    ['chiamata', tresetteRules({ variant: 'chiamata' }), 5, call],
    ['truco', trucoRules(), 2, { kind: 'truco', envido: ['7', ''], truco: ['', '3'] }],
    ['perdere', { game: 'perdere' }, 4, { kind: 'points', counts: ['3', '2', '2', ''] }],
  ] as const) {
    const matchId = await app.send('friendlies.create', {
      rules,
      length: { kind: 'one-game' },
      sides: people.slice(0, sides).map(({ id }) => ({ players: [{ personId: id }] })),
    });
    await app.send('sheets.addDeal', { matchId, game: 1, row: 0, deal });
    await guide.visit(`sheet-${name}`, `/sheet/${matchId}`, 'tfoot');
  }
}

/** Seats a member among beginners, and plays the first card or offer until `isEnough`. */
export async function playUntil({ app }: Guide, rules, isEnough: (view) => boolean) {
  const [member] = await app.send('members.list');
  const seats = (await app.send('play.sidesOfSeats', rules)).map((_, seat) =>
    seat === 0 ? { personId: member!.id } : ({ bot: 'beginner' } as const),
  );
  const matchId = await app.send('play.sitDown', { rules, seats });
  let view = await app.send('play.open', { matchId });
  while (!isEnough(view)) {
    const { due, step, scene } = view;
    const at = { matchId, step };
    if (due.kind !== 'move') view = await app.send('play.deal', at);
    else if (due.seat !== 0) view = await app.send('play.botMove', at);
    else {
      const { text } = scene!.offers.find(({ move }) => move.kind === 'play') ?? scene!.offers[0]!;
      view = await app.send('play.move', { ...at, move: text });
    }
  }
  return matchId;
}

export async function tourCardTable(guide: Guide) {
  const isMyTurn = ({ due }) => due.seat === 0;
  await guide.visit('play', '/play', '.seats select');
  for (const [name, rules, isEnough] of [
    ['tresette', tresetteRules(), (view) => isMyTurn(view) && view.scene.tricksPlayed > 0],
    ['chiamata', tresetteRules({ variant: 'chiamata' }), isMyTurn],
    ['truco', trucoRules(), isMyTurn],
  ] as const) {
    const matchId = await playUntil(guide, rules, isEnough);
    await guide.visit(`table-${name}`, `/play/match/${matchId}`, FIRST_CHOICE);
  }

  const mediatore = tresetteRules({ variant: 'mediatore' });
  const matchId = await playUntil(guide, mediatore, ({ canReplay }) => canReplay);
  await guide.visit('count', `/play/match/${matchId}`, FIRST_CHOICE);
  await guide.dialog('review', 'advice.review.open', undefined, 'summary');
  await guide.visit('replay', `/play/replay/${matchId}/1`, '.felt');
}

export async function tourRecords(guide: Guide) {
  const [member] = await guide.app.send('members.list');
  await guide.visit('season', '/standings', 'tbody');
  await guide.dialog('season-settings', 'seasons.menu.label', 'seasons.menu.settings');
  await guide.press('seasons.views.race', 'radio');
  await guide.show('race', 'figure');
  const seasonId = guide.page.url().match(/season\/(\d+)/)![1];
  await guide.visit('paper-season', `/paper/season/${seasonId}`, 'table');
  await guide.visit('ratings', '/standings/ratings', 'tbody');
  await guide.visit('honours', '/standings/honours', '.roll');
  await guide.visit('members', '/members');
  await guide.visit('member', `/members/${member!.id}`, '.chart');
  await guide.dialog('merge', 'app.change', 'members.merge.open');
  await guide.dialog('joining', 'app.change', 'members.joining.open');
  await guide.dialog('erasure', 'app.change', 'members.makeAnonymous');
  await guide.visit('archive', '/archive', 'tbody');
  await guide.press('archive.shown.matches', 'radio');
  await guide.show('archive-matches', 'tbody a[href*="/sheet/"]');
}

export async function tourFiles(guide: Guide) {
  await guide.visit('import', '/import/results');
  await guide.app.answerDialogsWith(path.resolve('test/samples/torneo-di-natale.csv'));
  await guide.press('exchange.import.pick');
  await guide.show('import-preview', 'table select');
  await guide.visit('settings', '/settings');
  await guide.visit('log', '/log', 'tbody');
}

export async function tourHelp(guide: Guide) {
  for (const page of ['tresette', 'two-player', 'chiamata', 'truco']) {
    await guide.visit(`rules-${page}`, `/learn/${page}`, 'main h2');
  }
  await guide.visit('lessons', '/lessons', 'main h2');
  await guide.visit('lesson', '/lesson/mediatore', '.felt');
  await guide.visit('guide', '/help/guide', 'main h2');
  await guide.visit('shortcuts', '/help/shortcuts', 'kbd');
  await guide.visit('about', '/help/about');
}
