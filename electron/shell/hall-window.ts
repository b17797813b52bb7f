import { powerSaveBlocker, screen, type BrowserWindow, type Display } from 'electron';
import { mainWindow, openWindow, showRoute } from './windows';

const BAIZE = '#173f2a';

let hall: { window: BrowserWindow; clubPath: string } | undefined;

/**
 * Fills the other display. With only one it stays an ordinary window, which leaves the desk within
 * reach, and moves over when a second is plugged in.
 */
export function showHall(route: string, clubPath: string): void {
  if (hall) {
    showRoute(hall.window, route);
    hall.window.showInactive();
    return;
  }

  const window = openWindow(route, 'read', {
    width: 1024,
    height: 576,
    useContentSize: true,
    show: false,
    backgroundColor: BAIZE,
    autoHideMenuBar: true,
    webPreferences: { backgroundThrottling: false },
  });
  hall = { window, clubPath };
  keepMenuFromHall();
  window.webContents.on('before-input-event', (event, { type, key }) => {
    if (type !== 'keyDown') return;
    // A menu's own F11 would turn it straight back.
    if (key === 'F11') event.preventDefault();
    if (key === 'F11') window.setFullScreen(!window.isFullScreen());
    if (key === 'Escape') window.setFullScreen(false);
  });

  const place = (): void => {
    const display = otherDisplay();
    if (display) window.setBounds(display.bounds);
    window.setFullScreen(display !== undefined);
    if (display) mainWindow().focus();
  };
  window.showInactive();
  place();
  screen.on('display-added', place);
  screen.on('display-removed', place);

  const blocker = powerSaveBlocker.start('prevent-display-sleep');
  window.on('closed', () => {
    hall = undefined;
    powerSaveBlocker.stop(blocker);
    screen.off('display-added', place);
    screen.off('display-removed', place);
  });
}

/** The menu's commands belong to the desk, but each new menu is given to every window. */
export function keepMenuFromHall(): void {
  hall?.window.removeMenu();
}

export function closeHall(): void {
  hall?.window.close();
}

/** The hall shows a tournament by its id, which means nothing in another club. */
export function closeHallOfOtherClub(clubPath: string | undefined): void {
  if (hall?.clubPath !== clubPath) closeHall();
}

function otherDisplay(): Display | undefined {
  const desk = screen.getDisplayMatching(mainWindow().getBounds());
  return screen.getAllDisplays().find((display) => display.id !== desk.id);
}
