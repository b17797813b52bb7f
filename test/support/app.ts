import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { _electron, type ElectronApplication, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import type { CommandName, InputArguments, OutputOf } from '#api/commands';
import type { Choices } from '#club/preferences';
import { seedApp } from './chance';
import { tempFolder } from './folders';
import { killTree } from './kill-tree.js';
import { appEnvironment, launchArguments } from './launch';

export interface LaunchOptions {
  choices?: Partial<Choices>;
  /** A club file, as on a double click. */
  open?: string;
  /** A packaged app, in place of the checkout. */
  executable?: string;
  /** Without this, Playwright turns Chromium's sandbox off on Linux. */
  sandboxed?: boolean;
  /** Chromium's. */
  switches?: string[];
}

/** The real app, seeded, with a home folder of its own. An error in any of its pages fails the test. */
export class App {
  electron!: ElectronApplication;
  page!: Page;
  readonly home = tempFolder();
  readonly dataFolder = path.join(this.home, 'data');
  readonly errors: string[] = [];
  private child!: ChildProcess;

  constructor(private readonly options: LaunchOptions) {
    const choices = {
      language: 'en',
      theme: 'light',
      cardSpeed: 'instant',
      sounds: false,
      ...options.choices,
    };
    fs.mkdirSync(this.dataFolder);
    fs.writeFileSync(path.join(this.dataFolder, 'preferences.json'), JSON.stringify(choices));
  }

  async start(open?: string) {
    const { executable, switches = [] } = this.options;
    this.electron = await _electron.launch({
      executablePath: executable ?? process.execPath,
      args: [
        ...switches,
        ...launchArguments({ dataFolder: this.dataFolder, open, packaged: Boolean(executable) }),
      ],
      env: appEnvironment(this.home),
      colorScheme: null,
      chromiumSandbox: this.options.sandboxed,
    });
    this.child = this.electron.process();
    this.electron.on('window', (page) => this.watch(page));
    this.electron.windows().forEach((page) => this.watch(page));
    this.page = await this.electron.firstWindow();
    await seedApp(this.electron);
    await this.electron.evaluate(({ app }, home) => {
      app.setPath('home', home);
      app.setPath('documents', home);
    }, this.home);
    await this.page.locator('main').waitFor();
  }

  /** Quits as a user would, and starts again. `page` is then a new one. */
  async restart() {
    await this.electron.close();
    await this.start();
  }

  /** Pulls the plug, and starts again. `page` is then a new one. */
  async killAndRestart() {
    await this.kill();
    await this.start();
  }

  async kill() {
    const { child } = this;
    if (child.exitCode !== null || child.signalCode !== null) return;
    killTree(child.pid);
    await once(child, 'exit');
  }

  /** Runs a command through the window's own bridge, agreeing to any question. */
  async send<Name extends CommandName>(name: Name, ...[input]: InputArguments<Name>) {
    const reply = await this.page.evaluate(
      ([command, given]) => window.circolo.invoke(command as string, given, true),
      [name, input],
    );
    if (!reply.ok) throw new Error(`${name} was refused: ${JSON.stringify(reply.refusal)}`);
    return reply.value as OutputOf<Name>;
  }

  async createClub(name = 'Circolo Test', scoring: 'thirty-four' | 'classic' = 'thirty-four') {
    await this.send('club.create', { name, scoring });
    await this.page.getByRole('heading', { name }).waitFor();
  }

  async goTo(route: string) {
    await this.page.evaluate((hash) => (location.hash = hash), route);
  }

  /** Makes the system's file dialogs answer with this path from now on. */
  async answerDialogsWith(file: string) {
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, file);
  }

  private watch(page: Page) {
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }
}

export async function launchApp(options: LaunchOptions = {}) {
  const app = new App(options);
  onTestFinished(async () => {
    await app.kill();
    expect(app.errors).toEqual([]);
  });
  await app.start(options.open);
  return app;
}
