import fs from 'node:fs';
import path from 'node:path';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { launchApp } from '#test/support/app';
import { tempFolder } from '#test/support/folders';
import { Guide } from '#test/support/guide';
import {
  callOwnServer,
  chromiumContacts,
  loggingNetworkTo,
  watchNodeSockets,
} from '#test/support/network';
import { tonight, tourEverything } from '#test/support/tour';

const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

async function seriousFaults(page: Page, options: axe.RunOptions = {}) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async (given) => {
    const { violations } = await window.axe.run({ ...given, resultTypes: ['violations'] });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, options);
}

async function checkInBothThemes(name: string, page: Page) {
  expect.soft(await seriousFaults(page), name).toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  const ink = await page.evaluate(() => {
    document.getAnimations().forEach((each) => each instanceof CSSTransition && each.finish());
    return getComputedStyle(document.body).color;
  });
  expect(ink, 'light ink shows that the page has turned dark').toMatch(/^rgb\(2\d\d,/);
  expect.soft(await seriousFaults(page, { runOnly: COLOUR_RULES }), `${name}, dark`).toEqual([]);
  await page.emulateMedia({ colorScheme: 'light' });
}

/** Results, the last round, its list as a PDF, the hall, the finish and an export. */
async function finishTheEvening(guide: Guide) {
  const { app, page } = guide;
  const ref = await tonight(guide);
  const enterResults = async () => {
    for (const { id } of (await app.send('tournaments.round', ref))!.atTables) {
      await app.send('sheets.setFinalScore', { matchId: id, game: 1, scores: ['31', '20'] });
    }
  };
  const saved = async (name: string, save: () => Promise<void>) => {
    await app.answerDialogsWith(path.join(app.home, name));
    await save();
    await page.getByText(name).waitFor();
    return fs.readFileSync(path.join(app.home, name), 'utf8');
  };

  await enterResults();
  await app.send('tournaments.draw', { ...ref, roundsDrawn: 3 });
  await guide.go(`/paper/tournament/${ref.tournamentId}`);
  expect(await saved('round.pdf', () => guide.press('paper.toPdf'))).toMatch(/^%PDF/);

  const hall = await guide.openHall({ ...ref, show: 'everything' });
  await guide.go(`/tournament/${ref.tournamentId}`);
  await enterResults();
  await guide.press('tournament.next.finish.evening');
  await hall.getByRole('heading', { name: guide.t('hall.podium') }).waitFor();
  await guide.show('finished', 'tbody');

  const html = await saved('evening.html', async () => {
    await page.getByRole('button', { name: 'Export' }).click();
    await page.getByRole('menuitem', { name: 'Web page to send…' }).click();
  });
  expect(html).toContain('Assunta Caruso');
}

it('is accessible on every screen, light and dark, and never uses the network', async () => {
  const netLog = path.join(tempFolder(), 'net-log.json');
  const app = await launchApp({ switches: loggingNetworkTo(netLog) });
  const nodeSockets = await watchNodeSockets(app);
  const guide = await Guide.of(app, checkInBothThemes);

  await tourEverything(guide);
  await finishTheEvening(guide);
  expect(await nodeSockets()).toEqual([]);

  // Each check must see a fault that is made on purpose, after all the rest.
  await app.page.evaluate(() => document.body.append(document.createElement('button')));
  expect(await seriousFaults(app.page, { runOnly: ['button-name'] })).toHaveLength(1);
  const control = await callOwnServer(app);
  expect(await nodeSockets()).toEqual(['net.client.socket']);

  await expect
    .poll(() => chromiumContacts(netLog))
    .toEqual(expect.arrayContaining([`request ${control}`, 'lookup', 'socket']));
  const contacts = chromiumContacts(netLog);
  expect(contacts.slice(0, contacts.indexOf(`request ${control}`))).toEqual([]);
}, 480_000);
