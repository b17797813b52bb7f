// Retakes the pictures of the manual and of the app's own guide, from the example club: `npm run screenshots`.
import { expect, it } from 'vitest';
import { tresetteRules } from '#engine/games/tresette/rules';
import { LANGUAGES, type Language } from '#language/vocabulary';
import { launchApp } from '#test/support/app';
import { FIRST_CHOICE } from '#test/support/card-table';
import { Guide } from '#test/support/guide';
import { takeGuidePictures } from '#test/support/guide-pictures';
import { playUntil, tonight } from '#test/support/tour';

const LAPTOP = { width: 1366, height: 768 };

async function openExample(language: Language) {
  const app = await launchApp({ choices: { language, cardSpeed: 'normal' } });
  const guide = await Guide.of(app, async (name, page) => {
    await page.setViewportSize(LAPTOP);
    await page.mouse.move(0, 0);
    expect(await page.locator('body').innerText()).not.toContain(app.home);
    const suffix = language === 'en' ? '' : `-${language}`;
    await page.screenshot({ path: `docs/images/${name}${suffix}.png`, animations: 'disabled' });
  });
  await app.send('club.openExample');
  await app.page.locator('a[href*="/tournament/"]').first().waitFor();
  return guide;
}

async function takeTablesAndSheet(guide: Guide) {
  const ref = await tonight(guide);
  await guide.visit('tables', `/tournament/${ref.tournamentId}`, 'a[href*="/sheet/"]');

  const matchId = (await guide.app.send('tournaments.round', ref))!.atTables[0]!.id;
  for (const [index, count] of ['14', '20'].entries()) {
    const deal = { kind: 'tresette', unit: 'thirds', counts: [count, ''] };
    await guide.app.send('sheets.addDeal', { matchId, game: 1, row: 2 + index, deal });
  }
  await guide.visit('sheet', `/sheet/${matchId}`, 'tfoot');
}

it('takes the English pictures', async () => {
  const guide = await openExample('en');
  const ref = await tonight(guide);
  await guide.visit('standings', `/tournament/${ref.tournamentId}/standings`, 'tbody');
  await guide.visit('season', '/standings', 'tbody');

  const hasCardsToChooseFrom = ({ due, scene }) =>
    due.seat === 0 && scene.trick.length > 1 && scene.hand.length > 6 && scene.offers.length > 3;
  const matchId = await playUntil(guide, tresetteRules({ target: 51 }), hasCardsToChooseFrom);
  await guide.visit('card-table', `/play/match/${matchId}`, FIRST_CHOICE);

  await takeTablesAndSheet(guide);
  await guide.app.send('clock.start', { ...ref, minutes: 25 });
  await guide.show('hall', 'h1', await guide.openHall({ ...ref, show: 'tables' }));
});

it.each(LANGUAGES)('takes the pictures of the guide in %s', takeGuidePictures);

it('takes the Italian pictures', async () => takeTablesAndSheet(await openExample('it')));
