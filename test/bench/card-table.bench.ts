// From a click on a card to the first frame drawn with it on the table.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { _electron } from 'playwright-core';
import { FIRST_CHOICE, nextChoice } from '#test/support/card-table';
import { appEnvironment, launchArguments } from '#test/support/launch';

const GOAL_MS = 100;
const CLICKS = 30;

/** Runs in the page. A task queued from an animation frame runs once that frame is drawn. */
function timeNextClick(button) {
  const name = button.querySelector('[role="img"]').getAttribute('aria-label');
  window.latency = new Promise((resolve) => {
    const watch = ({ timeStamp }) => {
      const look = () =>
        document.querySelector(`.trick [aria-label="${name}"]`)
          ? setTimeout(() => resolve(performance.now() - timeStamp))
          : requestAnimationFrame(look);
      requestAnimationFrame(look);
    };
    button.addEventListener('click', watch, { once: true });
  });
}

const home = fs.mkdtempSync(path.join(os.tmpdir(), 'circolo-bench-'));
const choices = { language: 'en', cardSpeed: 'fast' };
fs.writeFileSync(path.join(home, 'preferences.json'), JSON.stringify(choices));
const electron = await _electron.launch({
  executablePath: process.execPath,
  args: launchArguments({ dataFolder: home }),
  env: appEnvironment(home),
});

try {
  const page = await electron.firstWindow();
  await page.getByRole('button', { name: 'Just play' }).click();
  await page.getByRole('spinbutton').fill('101');
  await page.getByRole('button', { name: 'Deal the cards' }).click();

  const times = [];
  while (times.length < CLICKS) {
    const choice = await nextChoice(page);
    const isCard = await choice.evaluate((button) => button.closest('.card-row') !== null);
    if (isCard) await choice.evaluate(timeNextClick);
    await page.locator(FIRST_CHOICE).first().click();
    if (isCard) times.push(await page.evaluate(() => window.latency));
    await page.waitForFunction((button) => !button.isConnected, choice);
  }

  times.sort((a, b) => a - b);
  const [median, slow, slowest] = [0.5, 0.9, 1].map((share) =>
    Math.round(times[Math.ceil(share * CLICKS) - 1]),
  );
  console.log(`Click to card, ${CLICKS} cards against three club bots (goal: ${GOAL_MS} ms)`);
  console.log(`median ${median} ms, 90th percentile ${slow} ms, slowest ${slowest} ms`);
  if (median > GOAL_MS) process.exitCode = 1;
} finally {
  await electron.close();
  fs.rmSync(home, { recursive: true, force: true });
}
