import path from 'node:path';
import {
  app,
  BrowserWindow,
  nativeTheme,
  screen,
  type BrowserWindowConstructorOptions,
  type WebContents,
} from 'electron';
import type { Access } from '#api/dispatch';
import type { AppEvent } from '#api/events';
import { SMALLEST_WINDOW, type PreferenceStore } from '#club/preferences';
import { required } from '#engine/refusal';
import icon from '../../build/icons/window.png?asset';
import { logError } from './log';
import { BUNDLE_FOLDER, ORIGIN } from './protocol';

/** The page's own background, shown until it has loaded. */
const PAPER = { light: '#f4ecda', dark: '#1c1a17' };
const RELOAD_PAUSE_MS = 300;

/** All windows share an origin, so what one may do is decided by which window it is. */
const accessByWindow = new WeakMap<WebContents, Access>();
let main: BrowserWindow | undefined;

export function mainWindow(): BrowserWindow {
  return required(main);
}

export function accessOf(contents: WebContents): Access | undefined {
  return accessByWindow.get(contents);
}

export function announce(event: AppEvent): void {
  for (const { webContents } of BrowserWindow.getAllWindows()) {
    if (!webContents.isDestroyed()) webContents.send('event', event);
  }
}

/** A sandboxed window on one of the renderer's routes. After a crash it reloads where it was. */
export function openWindow(
  route: string,
  access: Access,
  options: BrowserWindowConstructorOptions,
): BrowserWindow {
  const window = new BrowserWindow({
    icon,
    backgroundColor: nativeTheme.shouldUseDarkColors ? PAPER.dark : PAPER.light,
    ...options,
    webPreferences: {
      ...options.webPreferences,
      preload: path.join(BUNDLE_FOLDER, 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // Chromium would keep compiled code only from a script's third run on.
      v8CacheOptions: 'bypassHeatCheck',
    },
  });
  const contents = window.webContents;
  accessByWindow.set(contents, access);

  contents.on('console-message', ({ level, message }) => {
    if (level === 'error') logError(message);
  });
  contents.on('render-process-gone', (_event, { reason }) => {
    logError(`A window crashed: ${reason}`);
    setTimeout(() => contents.isDestroyed() || contents.reload(), RELOAD_PAUSE_MS);
  });
  showRoute(window, route);
  return window;
}

export function showRoute(window: BrowserWindow, route: string): void {
  window.loadURL(`${ORIGIN}/index.html#${route}`).catch((error: unknown) => {
    // Closing a window while it loads is no fault.
    if (!window.isDestroyed()) logError(error);
  });
}

export function openMainWindow(preferences: PreferenceStore): void {
  const { width, height, maximized } = preferences.current.window;
  const room = screen.getPrimaryDisplay().workAreaSize;
  nativeTheme.themeSource = preferences.current.theme;

  const window = openWindow('/', 'write', {
    width: Math.min(width, room.width),
    height: Math.min(height, room.height),
    minWidth: SMALLEST_WINDOW.width,
    minHeight: SMALLEST_WINDOW.height,
    webPreferences: { zoomFactor: preferences.current.textSize / 100 },
  });
  if (maximized || (width >= room.width && height >= room.height)) window.maximize();

  // Saved as it changes, since Windows shuts down without closing windows.
  let saving: NodeJS.Timeout | undefined;
  const remember = (): void => {
    clearTimeout(saving);
    const { width, height } = window.getNormalBounds();
    preferences.change({ window: { width, height, maximized: window.isMaximized() } });
  };
  window.on('resize', () => {
    clearTimeout(saving);
    saving = setTimeout(remember, 1000);
  });
  window.on('close', remember);
  window.on('closed', () => app.quit());
  main = window;
}

export function focusMainWindow(): void {
  if (mainWindow().isMinimized()) mainWindow().restore();
  mainWindow().focus();
}
