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
    await page.getByLabel(`Name at seat ${seat + 1}`).fill(people[seat]);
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
    // Sooner than the table would give it the focus, which waits out a double press.
    const choice = await page.waitForFunction((selector) => {
      document.querySelector<HTMLElement>(selector)?.focus();
      return document.activeElement?.matches(selector) && document.activeElement;
    }, FIRST_CHOICE);
    const words = (await choice.asElement()!.textContent()) ?? '';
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

/** Whatever on the felt hides a name, a face-up hand or a button, or lies out of sight. */
export function faultsOfLayout(page: Page) {
  return page.locator('.felt').evaluate((felt) => {
    const boxes = (selector) =>
      [...felt.querySelectorAll(selector)].map((element) => ({
        what: `${element.classList[0]} “${element.closest('.seat')?.ariaLabel ?? ''}”`,
        seat: element.closest('.seat'),
        box: element.getBoundingClientRect(),
      }));
    const meet = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const guarded = boxes('.plate, .plate .portrait, .open .fan, .near .button');
    const others = boxes('.panel, .played .face, .bubble, .notes p, .wing button, .card-row li');
    const all = [...guarded, ...others];
    const edge = felt.getBoundingClientRect();
    const isOutside = ({ box }) =>
      box.top < edge.top ||
      box.left < edge.left ||
      box.right > edge.right ||
      box.bottom > Math.min(edge.bottom, innerHeight);
    return [
      ...guarded.flatMap((one, index) =>
        all
          .slice(index + 1)
          .filter((other) => (!one.seat || one.seat !== other.seat) && meet(one.box, other.box))
          .map((other) => `${other.what} meets ${one.what}`),
      ),
      ...[...felt.querySelectorAll('.panel')]
        .filter(
          (panel) =>
            panel.scrollWidth > panel.clientWidth || panel.scrollHeight > panel.clientHeight + 1,
        )
        .map(() => 'the panel scrolls'),
      ...all.filter(isOutside).map(({ what }) => `${what} is out of sight`),
    ];
  });
}
