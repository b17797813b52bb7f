import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { formatsOf } from '#language/vocabulary';
import { launchApp } from '#test/support/app';
import { testTournament } from '#test/support/tournament';

const GROUPS_THEN_KNOCKOUT = [
  { format: { kind: 'round-robin', cycles: 1, groups: 2 }, qualifiers: 4 },
  { format: { kind: 'knockout', thirdPlace: true }, qualifiers: null },
] as const;

async function openAt(desk) {
  const app = await launchApp({ open: desk.club.path });
  await app.page.getByRole('heading', { name: 'Circolo Test' }).waitFor();
  await app.goTo(`/tournament/${desk.tournamentId}`);
  return app;
}

it('prints every paper of a tournament, on as many A4 pages as it needs', async () => {
  const desk = testTournament(7, GROUPS_THEN_KNOCKOUT, { name: '<b>"Cup"' });
  desk.draw().playWhatIsDrawn().draw(true);
  const { club } = desk;
  const large = testTournament(40, { kind: 'swiss', rounds: 3 }, { club }).draw();
  const league = testTournament(4, GROUPS_THEN_KNOCKOUT[0].format, { club, kind: 'league' }).draw();
  const app = await openAt(desk);
  const { page } = app;
  const paper = page.getByRole('region', { name: 'Preview' });
  const shows = (text) => expect.poll(() => paper.innerText()).toMatch(text);
  const choose = (name) => page.getByRole('radio', { name }).check();
  const save = async (file) => {
    await app.answerDialogsWith(path.join(app.home, file));
    await page.getByRole('button', { name: 'Save as PDF' }).click();
  };

  await page.getByRole('link', { name: 'Print', exact: true }).click();
  await shows(/<b>"Cup"\s+Semi-finals – List by table/);
  for (const [name, text] of [
    ['List by name', /A1\s+\d\s+A2\s+[CD]/],
    ['Standings', /Did not qualify[^]*Group/],
    ['Cross table', /W\s+21–10/],
    ['Bracket', /Semi-finals[^]*Final[^]*Third place/],
    ['All rounds', /Round 1[^]*Resting/],
    ['Blank score sheet', /Taken\s+Declared\s+Total/],
  ]) {
    await choose(name);
    await shows(text);
  }

  await app.goTo(`/paper/sheet/${desk.match('A', 'D').id}`);
  await shows(/63 thirds[^]*Won by A/);
  await app.goTo(`/paper/tournament/${league.tournamentId}`);
  await shows(/Round 1 · Friday,? 15 January 2027/);

  await choose('Standings');
  await shows(
    new RegExp(
      formatsOf('en')
        .date((await app.send('tournaments.overview', league.ref)).today, 'long')
        .replace(/^\w+,? /, ''),
    ),
  );

  await app.goTo(`/paper/tournament/${large.tournamentId}`);
  await shows(/List by table/);
  await choose('Table slips');
  await shows(/Signed for B/);
  await save('slips.pdf');
  await page.getByText('slips.pdf has been saved').waitFor();
  const pdf = fs.readFileSync(path.join(app.home, 'slips.pdf'), 'latin1');
  expect(pdf.match(/\/MediaBox \[0 0 59[45][\d.]* 84[12][\d.]*\]/g)).toHaveLength(20 / 4);

  await save('no such folder/lost.pdf');
  await page.getByText('lost.pdf could not be saved').waitFor();
  await app.electron.evaluate(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0].webContents.print = (_, done) => done(false, 'No printers');
  });
  await page.getByRole('button', { name: 'Print…' }).click();
  await page.getByText('Nothing was printed').waitFor();
});

it('shows the evening in the hall, which follows the desk and can change nothing', async () => {
  const desk = testTournament(7, { kind: 'swiss', rounds: 3 }, { tableCount: 2 }).draw();
  const [first] = desk.round.atTables;
  const [waiting] = desk.round.queue;
  const names = (match) => match.sides.map((side) => side.name).join('\\s+');
  const app = await openAt(desk);
  const openHall = async () => {
    const opened = app.electron.waitForEvent('window');
    await app.page.getByRole('button', { name: 'Hall' }).click();
    await app.page.getByRole('menuitem', { name: 'in turn' }).click();
    return opened;
  };
  const isAwake = () =>
    app.electron.evaluate(({ powerSaveBlocker }) => powerSaveBlocker.isStarted(0));

  await app.page.clock.install();
  const hall = await openHall();
  const shows = (pattern) =>
    expect.poll(() => hall.locator('main').innerText()).toMatch(new RegExp(pattern));
  await shows(`1\\s+${names(first)}[^]*Next\\s+${names(waiting)}[^]*Rests`);
  expect(await isAwake()).toBe(true);

  const result = { matchId: first.id, game: 1, side: 0 };
  const reply = await hall.evaluate(
    (input) => window.circolo.invoke('sheets.setWinner', input),
    result,
  );
  expect(reply.refusal.code).toBe('app.read-only-window');

  await app.send('sheets.setWinner', result);
  await shows(`1\\s+${names(waiting)}`);
  // The desk's menu now names that result under Undo, and must not have come to the hall.
  const undoLabel = () =>
    app.electron.evaluate(
      ({ Menu }) => Menu.getApplicationMenu()!.items.at(-4)!.submenu!.items[0].label,
    );
  await expect.poll(undoLabel).toContain(first.sides[0].name + ' – ');
  const toggles = await (
    await app.electron.browserWindow(hall)
  ).evaluate(async (window) => {
    const asked = [];
    window.setFullScreen = (wanted) => asked.push(wanted);
    window.webContents.sendInputEvent({ type: 'keyDown', keyCode: 'F11' });
    await new Promise((resolve) => setTimeout(resolve, 300));
    window.setMenuBarVisibility(true);
    return { asked, hasMenu: process.platform !== 'darwin' && window.isMenuBarVisible() };
  });
  expect(toggles).toEqual({ asked: [true], hasMenu: false });
  await hall.clock.runFor(10_000);
  await shows('^Standings');

  await app.page.getByRole('button', { name: 'Clock' }).click();
  await app.page.getByLabel('Minutes').fill('45');
  await app.page.keyboard.press('Enter');
  await shows('4[45]:\\d\\d');
  await app.send('hall.close');
  await expect.poll(isAwake).toBe(false);

  await app.killAndRestart();
  await app.page.clock.install();
  await app.page.getByRole('heading', { name: 'Circolo Test' }).waitFor();
  await app.goTo(`/tournament/${desk.tournamentId}`);
  await app.page.getByRole('button', { name: /^4[2-4]:\d\d/ }).waitFor();

  await app.page.evaluate(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => undefined;
  });
  await app.send('clock.extend', { ...desk.ref, minutes: 5 });
  await app.page.getByRole('button', { name: /^4[7-9]:\d\d/ }).waitFor();
  await app.page.clock.fastForward('46:00');
  expect(await app.page.evaluate(() => window.tones)).toBe(0);
  await app.page.clock.fastForward('04:00');
  await app.page.getByRole('button', { name: 'Time!' }).waitFor();
  expect(await app.page.evaluate(() => window.tones)).toBeGreaterThan(0);
});
