// The pictures of the app's own guide: the top of a small window, with a ring round what to press.
import fs from 'node:fs';
import path from 'node:path';
import type { Locator } from 'playwright-core';
import type { Language } from '#language/vocabulary';
import type { Step } from '@/help/guide/chapters';
import { launchApp } from './app';
import { Guide } from './guide';
import { tonight } from './tour';

const WINDOW = { width: 1240, height: 700 };

export async function takeGuidePictures(language: Language) {
  const app = await launchApp({ choices: { language } });
  const { page } = app;
  const guide = await Guide.of(app, async () => undefined);
  const chromium = await page.context().newCDPSession(page);
  const folder = `renderer/help/guide/pictures/${language}`;
  fs.mkdirSync(folder, { recursive: true });
  await page.setViewportSize(WINDOW);

  const control = (key: string, role: 'button' | 'link' = 'button') =>
    page.getByRole(role, { name: guide.t(key) }).first();
  const take = async (step: Step, height: number, ...ringed: Locator[]) => {
    await page.mouse.move(0, 0);
    const ring = (outline: string) =>
      Promise.all(
        ringed.map((each) =>
          each.evaluate(({ style }, value) => Object.assign(style, { outline: value }), outline),
        ),
      );
    await ring('5px solid #e8281e');
    await guide.show(step);
    const clip = { x: 0, y: 0, width: WINDOW.width, height, scale: 1 };
    const shot = await chromium.send('Page.captureScreenshot', {
      format: 'webp',
      quality: 70,
      clip,
    });
    fs.writeFileSync(`${folder}/${step}.webp`, shot.data, 'base64');
    await ring('');
  };

  await take('installing.club', 600, control('welcome.newClub'));
  await app.send('club.openExample');
  await page.locator('a[href*="/tournament/"]').first().waitFor();
  await guide.go('/tournament/new');
  await take(
    'evening.enter',
    640,
    control('tournament.setUp.start.evening'),
    page.locator('.roster'),
  );

  const ref = await tonight(guide);
  const home = `/tournament/${ref.tournamentId}`;
  await guide.go(home);
  await take('evening.tables', 480, control('hall.hall'), control('paper.print', 'link'));
  await take(
    'mishaps.wrong',
    520,
    control('tournament.round.previous'),
    page.getByRole('button', { name: guide.t('tournament.match.correct'), exact: true }).first(),
  );
  await page.getByLabel(guide.t('tournament.slips.label')).fill('1');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').getByRole('textbox').first().fill('31-14');
  await take('evening.results', 560, control('sheet.slip.save'));
  await page.keyboard.press('Escape');

  await guide.go(`${home}/entrants`);
  await take(
    'mishaps.people',
    480,
    control('tournament.entry.late'),
    page.locator('tbody [aria-haspopup]').first(),
  );

  for (const { id } of (await app.send('tournaments.round', ref))!.atTables) {
    await app.send('sheets.setFinalScore', { matchId: id, game: 1, scores: ['31', '20'] });
  }
  await guide.go(`${home}/standings`);
  await take('evening.finish', 440, page.locator('header .next button'));
  await take('mishaps.undo', 130, control('history.undo'));

  await guide.go('/archive');
  await take('past.paper', 130, control('past.open', 'link'));
  await guide.go('/import/results');
  await app.answerDialogsWith(path.resolve('test/samples/torneo-di-natale.csv'));
  await guide.press('exchange.import.pick');
  await take('past.file', WINDOW.height, page.locator('#page-foot .primary'));

  await app.createClub('Amici del Bar Sport');
  await app.send('members.add', { name: 'Anna Rossi' });
  await guide.go('/');
  await take('laptop.before', 260, control('backups.second.never', 'link'));
}
