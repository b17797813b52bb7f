import { expect, it } from 'vitest';
import { addDays } from '#engine/dates';
import { launchApp, type App } from '#test/support/app';
import { Organiser } from '#test/support/organiser';

async function clubWithDesk() {
  const app = await launchApp();
  await app.createClub();
  return { app, desk: new Organiser(app) };
}

async function enterTeams(app: App, tournamentId: number, from: number, to: number) {
  for (let number = from; number <= to; number++) {
    const name = `Pair ${String(number).padStart(2, '0')}`;
    await app.send('tournaments.enter', { tournamentId, name, personIds: [] });
  }
}

it('runs 13 pairs on 5 tables through groups and a knockout, with its mishaps', async () => {
  const { app, desk } = await clubWithDesk();
  await desk.button(/^Start a tournament/).click();
  await desk.fill('Tables in the hall', '5');
  await app.page.waitForURL(/id=/);
  await enterTeams(app, desk.ref.tournamentId, 1, 13);
  await app.send('tournaments.change', { ...desk.ref, seeded: true });
  await desk.sees('· 13 pairs');
  await desk.field('Format').selectOption('Groups, then knockout');
  await desk.fill('Qualify in all', '14');
  await desk.sees('14 cannot qualify out of 13');
  await desk.button('Use: 3 groups, then knockout for 13').click();
  await desk.sees('The best of the groups go through');
  await desk.fill('Qualify in all', '4');
  await desk.button('Start the tournament').click();

  // Six matches for five tables: the sixth takes the first that comes free.
  await desk.sees('Still playing: tables 1, 2, 3, 4, 5');
  const waiting = (await desk.round()).queue[0]!.sides.map((side) => side.name).join(' – ');
  await desk.sees(`Next to play: ${waiting}`);
  await desk.slip(3, '21-9');
  await desk.card(`Table 3: ${waiting}`).waitFor();
  await desk.slip(1, '12 1/3\n22');
  await app.page.keyboard.type('9\n');
  await desk.refuses('There is no match at table 9');

  await desk.tab('Entrants');
  await desk.button('Late entry').click();
  await desk.pick('Tina Tardi', 'New guest: Tina Tardi');
  await desk.button('Remove Tina Tardi').waitFor();
  await desk.pick('Ugo Ultimo', 'New guest: Ugo Ultimo');
  await desk.button('Remove Ugo Ultimo').waitFor();
  await desk.submit('Enter');
  await desk.sees('14 pairs');
  await desk.menu('More for Pair 07', 'Withdraw');
  await desk.submit('Withdraw and forfeit');
  await desk.sees('Withdrawn');

  await desk.playUntil();
  await desk.tab('Standings');
  await desk.shows(app.page.getByText('Goes through'), Array(4).fill('Goes through'));
  const row = (name: string) => app.page.getByRole('row').filter({ has: desk.button(name) });
  await desk.shows(row('Tina Tardi / Ugo Ultimo').locator('.played'), ['4']);
  await desk.button('Draw the knockout').click();

  await desk.sees('Still playing: tables 1, 2');
  const semiFinal = (await desk.round()).matches[0]!.sides.map((side) => side.name!);
  await desk.slip(1, '21-15');
  await desk.slip(2, '21-3');
  await desk.slip(1, '21-20');
  await desk.button('Finish the tournament').waitFor();

  // The first semi-final's slip was read the wrong way round.
  await desk.button('Previous round').click();
  await desk.button('Change', desk.card(semiFinal.join(' – '))).click();
  await desk.button('Swap the sides, and save').click();
  const question = app.page.getByRole('dialog').filter({ hasText: 'will be thrown away' });
  await question.getByText(semiFinal[0]!).waitFor();
  await desk.submit('Throw them away');
  await app.page.getByText(`Won by ${semiFinal[1]}, against ${semiFinal[0]} · 21–`).waitFor();
  await desk.tab('Bracket');
  const final = app.page.getByRole('region', { name: 'Final', exact: true });
  await final.getByText(semiFinal[1]!).waitFor();
  await desk.shows(final.locator('.score'), ['', '']);

  await desk.tab('Tables');
  await desk.slip(1, '21 a 7');
  await desk.button('Finish the tournament').click();
  await desk.sees(`Won by ${semiFinal[1]}`);
  await desk.menu('More', 'Log of changes');
  await desk.sees('Late entry: Tina Tardi / Ugo Ultimo');
});

it('runs a knockout of 40 guest pairs over two evenings', async () => {
  const { app, desk } = await clubWithDesk();
  await desk.button(/^Start a tournament/).click();
  await desk.menu('Other ways', 'A team with a name…');
  await desk.field('Team name').fill('Pair 01');
  await desk.submit('Enter');
  await enterTeams(app, desk.ref.tournamentId, 2, 40);
  await desk.field('Format').selectOption('Knockout');
  await desk.fill('Tables in the hall', '8');
  await desk.open('Fee and prizes');
  await desk.fill('Entry fee', '12.5');
  await desk.field('Paid: Pair 40').check();
  await desk.field('Paid: Pair 39').check();
  await desk.sees('Taken so far: 25.00');
  await desk.button('Start the tournament').click();

  // The first pair to lose pays again, for one of the empty slots.
  await desk.sees('Still playing: tables 1, 2, 3, 4, 5, 6, 7, 8');
  const beaten = (await desk.round()).atTables[0]!.sides[1]!.name!;
  await desk.slip(1, '21-4');
  await desk.tab('Entrants');
  await desk.menu(`More for ${beaten}`, 'Pay again');
  await desk.sees('Taken so far: 37.50');
  await desk.playUntil((round) => round.endsWith('quarterFinals'));

  await app.restart();
  await app.page.getByRole('link', { name: /^Resume/ }).click();
  await desk.tab('Entrants');
  await desk.button('New evening…').click();

  const { today } = await app.send('tournaments.overview', desk.ref);
  await desk.button('Open the evening').click();
  await desk.refuses('Choose a date after the last evening');
  await desk.field('Date').fill(addDays(today, 7));
  await desk.submit('Open the evening');

  // A quarter-final gets its table when both its sides have checked in.
  const { matches, atTables } = await desk.round();
  expect([matches.length, atTables.length]).toEqual([4, 0]);
  const sides = matches[2]!.sides.map((side) => side.name);
  for (const name of sides) await desk.field(`Here: ${name}`).check();
  await desk.tab('Tables');
  await desk.card(`Table 1: ${sides.join(' – ')}`).waitFor();
  await desk.sees('6 entrants are not checked in');
  await app.page.getByRole('link', { name: 'Check in' }).click();
  await desk.button('Everyone is here').click();
  await desk.button('Everyone is here').waitFor({ state: 'hidden' });
  await desk.playUntil((round) => round.endsWith('.final'));

  // It is late, and the finalists share the prize.
  const finalists = (await desk.round()).matches[0]!.sides.map((side) => side.name!);
  await desk.menu('More', 'Finish with joint winners…');
  for (const name of finalists) await desk.dialog.getByLabel(name).check();
  await desk.button('Finish the tournament', desk.dialog).click();
  await desk.button('Finish now', desk.dialog).click();
  await desk.submit('Finish anyway');
  await desk.sees('Joint winners:');
  const { winners } = await app.send('tournaments.overview', desk.ref);
  expect(winners.toSorted()).toEqual(finalists.toSorted());
  expect(await app.send('members.list')).toEqual([]);
});

it('deals with the rarer mishaps of a Swiss evening from its menus', async () => {
  const { app, desk } = await clubWithDesk();
  const tournamentId = await app.send('tournaments.create', {
    name: 'Friday',
    minutesAvailable: 90,
  });
  await enterTeams(app, tournamentId, 1, 6);
  await app.goTo(`/tournament/${tournamentId}`);
  const seats = (table: number, sides: string) => desk.card(`Table ${table}: ${sides}`).waitFor();

  await desk.menu('More', 'Type in a draw from a hat…');
  await desk.button('6. Pair 06').click();
  await app.page.keyboard.type('1\n5\n2\n4\n3\n\n');
  await seats(1, 'Pair 06 – Pair 01');
  await desk.menu('Change the round', 'Swap two entrants…');
  await desk.submit('Swap');
  await seats(1, 'Pair 03 – Pair 01');

  await desk.menu('More for Pair 05 – Pair 02', 'Forfeit…');
  await desk.dialog.getByLabel('Pair 05').check();
  await desk.submit('Record');
  await desk.sees('Still playing: tables 1, 3');
  await desk.playUntil();
  await desk.menu('More', 'Play one round more');
  await desk.sees('Swiss, 4 rounds');

  await desk.tab('Entrants');
  await desk.menu('More for Pair 02', 'Penalty…');
  await desk.button('Record').click();
  await desk.refuses('Say what the penalty is for');
  await app.page.keyboard.type('Signalling\n');
  await desk.sees('Penalty −1: Signalling');
  await desk.menu('More for Pair 04', 'Keep at one table…');
  await desk.field('Table').fill('3');
  await desk.submit('Record');
  await desk.menu('More for Pair 04', 'Substitute…');
  await desk.field('Who comes in?').focus();
  await desk.pick('Rita Riserva', 'New guest: Rita Riserva');
  await desk.sees('Rita Riserva (guest)');

  await desk.button('Pair round 2').click();
  await desk.card('Table 3:').getByText('Pair 04').waitFor();
  await desk.tab('Entrants');
  await desk.menu('More for Pair 01', 'Withdraw');
  await desk.submit('Withdraw');
  await desk.tab('Tables');
  await desk.sees('Bye, counted as a win');
  await desk.menu('Change the round', 'Match length in this round…');
  await desk.field('Match length').selectOption('Best of three');
  await desk.submit('Change');
  expect((await desk.round()).length.kind).toBe('best-of-three');
  await desk.menu('Change the round', 'Delete the last round');
  await desk.button('Pair round 2').waitFor();

  await desk.tab('Settings');
  await desk.open('Standings');
  await desk.button('Move Difference up').click();
  await desk.sees('1. Difference');
  await app.goTo('/tournament/new');
  await desk.sees('With the settings of “Friday”');
  await desk.open('Standings');
  await desk.sees('1. Difference');
  // Friday's format was only proposed, so tonight's is proposed afresh.
  expect(await desk.field('Format').locator(':checked').innerText()).toMatch('Let Circolo propose');
});

it('plays a league in any order, with a postponed fixture', async () => {
  const { app, desk } = await clubWithDesk();
  const { date: today } = (await app.send('tournaments.setUp', { tournamentId: null })).settings;
  await desk.button(/^Start a tournament/).click();
  await app.page.getByRole('link', { name: 'A league over months' }).click();
  await desk.fill('First round on', addDays(today, -3));
  await desk.field('A round').selectOption('Every 2 weeks');
  await app.page.waitForURL(/id=/);
  await enterTeams(app, desk.ref.tournamentId, 1, 4);
  await desk.field('Everyone meets twice').check();
  await desk.sees('6 rounds · 12 matches');
  await desk.button('Draw the fixtures').click();
  await desk.sees('Played: 0 of 12');

  const [played, postponed] = (await desk.round()).matches.map(({ sides }) =>
    sides.map((side) => side.name).join(' – '),
  );
  const round = (number: number) => app.page.getByRole('region', { name: `Round ${number}` });
  await desk.button('Result', round(5)).first().click();
  await desk.typeScore('21-11\n');
  await desk.closed();
  await desk.button(`More for ${postponed}`, round(1)).click();
  await app.page.getByRole('menuitem', { name: 'Postpone…' }).click();
  await desk.field('Date').fill(addDays(today, 4));
  await desk.submit('Postpone');
  await round(1).getByText('Moved to').waitFor();

  await app.page.getByRole('link', { name: 'Home' }).click();
  const due = app.page.getByRole('region', { name: 'League fixtures due' });
  await desk.shows(due.getByRole('link'), [played, postponed]);
  await desk.shows(due.locator('.badge'), ['Overdue', 'Postponed']);
  await due.getByRole('link', { name: postponed }).click();
  await desk.button('Final score').click();
  await app.page.keyboard.type('9\n21\n');
  await app.page.getByRole('link', { name: 'Go to the tournament' }).click();
  await desk.sees('Played: 2 of 12');

  await desk.tab('Standings');
  const left = async () => (await app.page.locator('td.toPlay').allInnerTexts()).map(Number);
  await expect.poll(async () => (await left()).reduce((a, b) => a + b, 0)).toBe(20);
  for (const { matches } of (await app.send('tournaments.results', desk.ref)).rounds) {
    for (const { id } of matches.filter(({ status }) => status === 'scheduled')) {
      await app.send('sheets.setWinner', { matchId: id, game: 1, side: 0 });
    }
  }
  await desk.button('Finish the league').click();
  await desk.button('Reopen').waitFor();
  expect(await left()).toEqual([0, 0, 0, 0]);
});
