import type { Page } from 'playwright-core';
import type { InputOf } from '#api/commands';
import { translatorFor, type Translator } from '#language/translator';
import type { App } from './app';

type Look = (name: string, page: Page) => Promise<void>;

/** Leads the real app from screen to screen, by routes and by the keys of its words. */
export class Guide {
  private constructor(
    readonly app: App,
    readonly t: Translator['t'],
    private readonly look: Look,
  ) {}

  static async of(app: App, look: Look) {
    const { language } = await app.send('app.state');
    return new Guide(app, translatorFor(language).t, look);
  }

  get page() {
    return this.app.page;
  }

  /** Stops at what is on the screen, once `landmark` shows that it is the right thing. */
  async show(name: string, landmark = 'h1', page = this.page) {
    await settled(page);
    await page.locator(landmark).first().waitFor();
    await settled(page);
    await this.fold(true);
    await this.look(name, page);
    await this.fold(false);
  }

  async go(route: string) {
    await this.page.evaluate(
      (to) => document.querySelector('#app').__vue_app__.config.globalProperties.$router.push(to),
      route,
    );
    await settled(this.page);
    await this.fold(false);
  }

  async visit(name: string, route: string, landmark?: string) {
    await this.go(route);
    await this.show(name, landmark);
  }

  async press(key: string, role: 'button' | 'menuitem' | 'radio' = 'button') {
    const name = this.t(key);
    await this.page.getByRole(role, { name, exact: true }).first().click({ force: true });
  }

  /** In a low window a screen is looked at as it opens, and unfolded to be used. */
  private async fold(isFolded: boolean) {
    await this.page.evaluate((expanded) => {
      const button = document.querySelector(`.fold[aria-expanded=${expanded}]`);
      if (button?.checkVisibility()) button.click();
    }, isFolded);
  }

  async openHall(input: InputOf<'hall.open'>) {
    const opened = this.app.electron.waitForEvent('window');
    await this.app.send('hall.open', input);
    const hall = await opened;
    await hall.locator('main').waitFor();
    return hall;
  }

  /** Opens a dialog by a button, or by an item of that button's menu, and closes it again. */
  async dialog(name: string, button: string, item?: string, landmark = 'h2') {
    await this.press(button);
    if (item) await this.press(item, 'menuitem');
    await this.show(name, `[role=dialog] ${landmark}`);
    await this.page.keyboard.press('Escape');
    await this.page.getByRole('dialog').waitFor({ state: 'detached' });
  }
}

/** Until the page stays the same across a frame and a reply from the main process. */
function settled(page: Page) {
  return page.evaluate(async () => {
    for (let before = ''; before !== document.body.innerHTML;) {
      before = document.body.innerHTML;
      await window.circolo.invoke('app.state', undefined, []);
      await new Promise(requestAnimationFrame);
    }
    await document.fonts.ready;
    const passing = document
      .getAnimations()
      .filter(({ effect }) => effect?.getComputedTiming().endTime !== Infinity);
    passing.forEach((animation) => animation.finish());
  });
}
