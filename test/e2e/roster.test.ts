import { expect, it } from 'vitest';
import { insertPerson } from '#club/members/people';
import { transact } from '#club/transaction';
import { range } from '#engine/lists';
import { launchApp } from '#test/support/app';
import { testClub } from '#test/support/club';

it('shows a long roster as it is scrolled, and finds a member who is not shown yet', async () => {
  const club = testClub();
  transact(club, () => range(120).map((number) => insertPerson(club, `Sòcio ${number}`, 'member')));
  const app = await launchApp({ open: club.path });
  const members = app.page.getByRole('link', { name: /^Sòcio/ });

  await app.goTo('/members');
  await members.first().waitFor();
  expect(await members.count()).toBeLessThan(120);
  await app.page.getByLabel('Find or add a name').fill('socio 119');
  await expect.poll(() => members.allTextContents()).toEqual(['Sòcio 119']);

  await app.page.getByLabel('Find or add a name').fill('');
  const lastDrawn = () =>
    app.page.locator('main').evaluate((main) => {
      main.scrollTo(0, main.scrollHeight);
      return [...main.querySelectorAll('li[aria-posinset]')]
        .slice(-12)
        .map((row) => Number(row.ariaPosInSet));
    });
  await expect.poll(lastDrawn).toEqual([...Array(12).keys()].map((at) => 109 + at));
});
