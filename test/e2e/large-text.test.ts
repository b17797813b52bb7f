import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { launchApp } from '#test/support/app';
import { Guide } from '#test/support/guide';
import { layoutFaults } from '#test/support/room';
import { tourEverything } from '#test/support/tour';

/** What Windows leaves of 1366×768 under its title bar and the menu, above its task bar. */
const ROOM = { width: 1366, height: 685 };

/** Stops that open on a form, a summary, a picture or a warning, with their lists further down. */
const LISTS_FURTHER_DOWN =
  /^(puzzle|puzzles|your-record|bracket|table-|truco-|count|replay|pictures|home|backups|settings|member|register|play|rules-|set-up|sheet|paper|import|bring-in|past-night|qualifiers-changed|line-ups-lacking|stage-editor|shortcuts|about)\b/;

it('keeps rows and buttons in sight on every screen at 150% and 200%, in German', async () => {
  const app = await launchApp({ choices: { language: 'de', textSize: 200 } });
  const zoomTo = async (factor: number) => {
    await app.electron.evaluate(
      ({ BrowserWindow }, [{ width, height }, zoom]) => {
        const window = BrowserWindow.getAllWindows().at(-1);
        window.setContentSize(width, height);
        window.webContents.setZoomFactor(zoom);
      },
      [ROOM, factor],
    );
    await app.page.waitForFunction(
      (height) => Math.abs(innerHeight - height) < 2,
      ROOM.height / factor,
    );
  };
  const look = async (name: string, page: Page) => {
    if (page !== app.page) return;
    // Whether one is still showing depends on the machine's speed.
    await page.evaluate(() => document.querySelector('.notice > button:last-child')?.click());
    for (const factor of [1.5, 2]) {
      await zoomTo(factor);
      const faults = await layoutFaults(page, !LISTS_FURTHER_DOWN.test(name));
      expect.soft(faults, `${name} at ${factor * 100}%`).toEqual([]);
    }
  };
  await zoomTo(2);
  const guide = await Guide.of(app, look);

  await tourEverything(guide);

  await app.send('members.add', { name: 'Zoe' });
  await guide.go('/import/members');
  await app.page.keyboard.press('ControlOrMeta+z');
  const notice = await app.page.locator('.notice').boundingBox();
  const page = await app.page.locator('main').boundingBox();
  expect(notice.y, 'a notice covers nothing').toBeGreaterThanOrEqual(page.y + page.height - 1);
  await app.page.locator('.notice > button').click();

  await guide.go('/standings');
  await app.page.locator('tbody').waitFor();
  await app.page.evaluate(() => (document.querySelector('h1').style.height = '20rem'));
  expect(await layoutFaults(app.page, true), 'a fault made on purpose').toHaveLength(1);
}, 480_000);
