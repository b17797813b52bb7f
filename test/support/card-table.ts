import type { Page } from 'playwright-core';
import rules from '@/locales/en/rules.json';

export const FIRST_CHOICE = '.felt [data-first-choice]';

/** Fills in the set-up form and deals. Seats that `people` does not name go to beginners. */
export async function sitDown(page: Page, game: string, goal: number, people: string[] = []) {
  await page.getByLabel('Game', { exact: true }).selectOption(game);
  await page.getByText(rules.about[game]).waitFor();
  const seatCount = { 'two-player': 2, truco: 2, terziglio: 3, chiamata: 5 }[game] ?? 4;
  const seats = page.getByRole('combobox', { name: /^Seat \d/ });
  await page.waitForFunction(
    (count) => document.querySelectorAll('.seats select').length === count,
    seatCount,
  );
  await page.getByRole('spinbutton').fill(`${goal}`);

  for (let seat = 0; seat < seatCount; seat++) {
    const isPerson = seat === 0 || seat < people.length;
    await seats.nth(seat).selectOption({ label: isPerson ? 'A person' : 'Computer: beginner' });
    if (!people[seat]) continue;
    await page.getByRole('combobox', { name: `Name at seat ${seat + 1}` }).fill(people[seat]);
    await page.getByRole('option', { name: /guest/ }).click();
    await page.getByRole('button', { name: `Remove ${people[seat]}` }).waitFor();
  }
  await page.getByRole('button', { name: 'Deal the cards' }).click();
}

/** Waits until the table wants something of a person, and gives the control that has the focus. */
export async function nextChoice(page: Page) {
  const handle = await page.waitForFunction(
    (selector) => document.activeElement?.matches(selector) && document.activeElement,
    FIRST_CHOICE,
  );
  return handle.asElement()!;
}

/** Takes the likeliest move each time, with the Enter key, until `isDone` or the match is over. */
export async function playOn(page: Page, isDone = async () => false) {
  for (;;) {
    const choice = await nextChoice(page);
    const words = (await choice.textContent()) ?? '';
    if (/Play again|Back to the tournament/.test(words) || (await isDone())) return;
    await page.keyboard.press('Enter');
    await page.waitForFunction((element) => !element.isConnected, choice);
  }
}

export function cardsInHand(page: Page) {
  return page
    .getByRole('list', { name: 'Your cards' })
    .getByRole('img')
    .evaluateAll((cards) => cards.map((card) => card.getAttribute('aria-label')));
}
