import type { Locator } from 'playwright-core';
import { expect } from 'vitest';
import type { App } from './app';

/** The tournament screens as an organiser works them: by what they show. */
export class Organiser {
  constructor(private readonly app: App) {}

  get page() {
    return this.app.page;
  }

  /** Of the tournament on the screen. */
  get ref() {
    return { tournamentId: Number(/(?:tournament\/|id=)(\d+)/.exec(this.page.url())![1]) };
  }

  get dialog() {
    return this.page.getByRole('dialog').last();
  }

  button(name: string | RegExp, within: Pick<Locator, 'getByRole'> = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  field(label: string) {
    return this.page.getByLabel(label, { exact: true }).and(this.page.locator('input, select'));
  }

  async fill(label: string, value: string) {
    await this.field(label).fill(value);
    await this.field(label).blur();
  }

  async sees(text: string | RegExp) {
    await this.page.locator('main').getByText(text).first().waitFor();
  }

  async refuses(text: string) {
    await this.page.getByRole('alert').filter({ hasText: text }).waitFor();
  }

  async shows(locator: Locator, texts: unknown) {
    await expect.poll(() => locator.allInnerTexts()).toEqual(texts);
  }

  async tab(name: string) {
    const tabs = this.page.getByRole('navigation', { name: 'Pages of the tournament' });
    await tabs.getByRole('link', { name }).click();
  }

  /** One of the closed sections of the settings. */
  async open(section: string) {
    const summary = (text) => this.page.locator('summary').filter({ hasText: text });
    const heading = summary(new RegExp(`^\\s*${section}`));
    await heading.waitFor({ state: 'attached' });
    if (!(await heading.isVisible())) await summary(/^More: /).click();
    await heading.click();
  }

  async menu(label: string, item: string | RegExp) {
    await this.button(label).click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  async submit(action: string) {
    await this.button(action, this.dialog).click();
    await this.closed();
  }

  async closed() {
    await expect.poll(() => this.page.getByRole('dialog').count()).toBe(0);
  }

  /** Types a name in the picker that has the focus, and takes the suggestion. */
  async pick(name: string, option = name) {
    await this.page.keyboard.type(name);
    await this.page.getByRole('option', { name: option, exact: true }).click();
  }

  card(text: string) {
    return this.page.getByRole('listitem', { name: text });
  }

  /** Types into a result's form, once its first score has the focus. */
  async typeScore(keys: string) {
    await this.dialog.locator('input:not([type=radio]):focus').waitFor();
    await this.page.keyboard.type(keys);
  }

  /** By keyboard alone: table number, Enter, score, Enter. */
  async slip(table: number, score: string) {
    await this.field('Result for table').and(this.page.locator(':focus')).waitFor();
    await this.page.keyboard.type(`${table}\n`);
    await this.meanTheMatchJustSeated();
    await this.typeScore(`${score}\n`);
    await this.closed();
  }

  /** No real table brings its slip this soon, so the desk may ask which match is meant. */
  async meanTheMatchJustSeated() {
    await this.dialog.waitFor();
    const justSeated = this.button(/^Enter the one just seated/);
    if (await justSeated.isVisible()) await justSeated.click();
  }

  async round() {
    return (await this.app.send('tournaments.round', this.ref))!;
  }

  /** The bulk of an evening, through the bridge. The first-named side wins each match. */
  async playUntil(isEnough: (roundName: string) => boolean = () => false) {
    for (;;) {
      const { atTables } = await this.round();
      const due = atTables.filter(({ roundName }) => !isEnough(roundName.key));
      if (due.length === 0) return;
      for (const { id } of due) {
        const scores = ['21', String(id % 20)];
        await this.app.send('sheets.setFinalScore', { matchId: id, game: 1, scores });
      }
    }
  }
}
