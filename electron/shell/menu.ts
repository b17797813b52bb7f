import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { dispatch } from '#api/dispatch';
import type { MenuRequest } from '#api/events';
import type { Host } from '#api/host';
import { undoView } from '#club/history/undo';
import type { Message } from '#engine/refusal';
import { keepMenuFromHall } from './hall-window';
import { revealLog } from './log';
import { mainWindow } from './windows';

const IS_MAC = process.platform === 'darwin';
const SEPARATOR: Item = { type: 'separator' };
const TEXT_SIZE_STEP = 25;
const MAX_LABEL_LENGTH = 70;

/** Building a native menu is slow enough to be felt, so it waits for a pause in the commands. */
const REFRESH_DELAY_MS = 200;

let timer: NodeJS.Timeout | undefined;
let shown: string | undefined;

export function refreshMenu(host: Host): void {
  clearTimeout(timer);
  if (shown === undefined) showMenu(host);
  else timer = setTimeout(() => showMenu(host), REFRESH_DELAY_MS);
}

function showMenu(host: Host): void {
  const menus = [fileMenu(host), editMenu(host), goMenu(host), viewMenu(host), helpMenu(host)];
  const template = IS_MAC ? [macMenu(host), ...menus] : menus;
  const wording = JSON.stringify(template);
  if (wording === shown) return;
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  keepMenuFromHall();
  shown = wording;
}

/** Electron's ready-made one speaks only English. */
function macMenu(host: Host): Item {
  const { t } = host.translator();
  return {
    role: 'appMenu',
    submenu: [
      going(t('help.about'), '/help/about'),
      SEPARATOR,
      { label: t('menu.hide'), role: 'hide' },
      { label: t('menu.hideOthers'), role: 'hideOthers' },
      { label: t('menu.showAll'), role: 'unhide' },
      SEPARATOR,
      { label: t('menu.quit'), role: 'quit' },
    ],
  };
}

function fileMenu(host: Host): Item {
  const { t } = host.translator();
  const enabled = host.session.current !== undefined;
  const recent = host.preferences.current.recentClubs.map(({ name }, index) =>
    asking(name, { kind: 'open-recent', index }),
  );
  return {
    label: t('menu.file'),
    submenu: [
      { ...going(t('menu.newClub'), '/new-club'), accelerator: 'CmdOrCtrl+Shift+N' },
      { ...asking(t('menu.open'), { kind: 'open' }), accelerator: 'CmdOrCtrl+O' },
      { label: t('menu.recent'), submenu: recent, enabled: recent.length > 0 },
      { ...asking(t('menu.close'), { kind: 'close' }), enabled },
      SEPARATOR,
      { ...asking(t('menu.saveCopy'), { kind: 'save-copy' }), enabled, accelerator: 'CmdOrCtrl+S' },
      { ...going(t('menu.backups'), '/settings/backups'), enabled },
      SEPARATOR,
      { ...going(t('menu.settings'), '/settings'), accelerator: 'CmdOrCtrl+,' },
      { label: t('menu.quit'), role: 'quit', accelerator: 'CmdOrCtrl+Q' },
    ],
  };
}

function editMenu(host: Host): Item {
  const { t, say } = host.translator();
  const steps = host.session.current && undoView(host.session.current);

  // The page takes these keys itself, since they may be meant for the text being typed.
  const step = (kind: 'undo' | 'redo', what: Message | null | undefined, keys: string): Item => ({
    ...asking(what ? t(`history.${kind}Named`, { what: say(what) }) : t(`history.${kind}`), {
      kind,
    }),
    enabled: Boolean(what),
    accelerator: keys,
    registerAccelerator: false,
  });
  return {
    label: t('menu.edit'),
    submenu: [
      step('undo', steps?.undo, 'CmdOrCtrl+Z'),
      step('redo', steps?.redo, 'CmdOrCtrl+Shift+Z'),
      { ...going(t('history.title'), '/log'), enabled: steps !== undefined },
      SEPARATOR,
      { label: t('menu.cut'), role: 'cut' },
      { label: t('menu.copy'), role: 'copy' },
      { label: t('menu.paste'), role: 'paste' },
      { label: t('menu.selectAll'), role: 'selectAll' },
    ],
  };
}

function goMenu(host: Host): Item {
  const { t } = host.translator();
  const enabled = host.session.current !== undefined;
  const places = [
    [t('app.places.home'), '/', '1'],
    [t('app.places.members'), '/members', '2'],
    [t('app.places.standings'), '/standings', '3'],
    [t('app.places.archive'), '/archive', '4'],
    [t('app.places.play'), '/play', '5'],
    [t('menu.newTournament'), '/tournament/new', 'N'],
  ] as const;
  return {
    label: t('menu.go'),
    submenu: places.map(([label, route, key]) => ({
      ...going(label, route),
      enabled,
      accelerator: `CmdOrCtrl+${key}`,
    })),
  };
}

function viewMenu(host: Host): Item {
  const { t } = host.translator();
  /** An item has one key, so each further key has a hidden twin. */
  const sizing = (label: string, keys: string[], size: (now: number) => number): Item[] =>
    keys.map((key, index) => ({
      label,
      accelerator: `CmdOrCtrl+${key}`,
      visible: index === 0,
      click() {
        const textSize = Math.min(200, Math.max(100, size(host.preferences.current.textSize)));
        void dispatch(host, 'write', { name: 'app.choose', input: { textSize } });
      },
    }));
  return {
    label: t('menu.view'),
    submenu: [
      // "Plus" implies Shift, which an Italian or German keyboard does not need for that key.
      ...sizing(t('menu.larger'), ['Plus', '=', 'numadd'], (size) => size + TEXT_SIZE_STEP),
      ...sizing(t('menu.smaller'), ['-', 'numsub'], (size) => size - TEXT_SIZE_STEP),
      ...sizing(t('menu.normalSize'), ['0', 'num0'], () => 100),
      SEPARATOR,
      { label: t('menu.fullScreen'), role: 'togglefullscreen' },
    ],
  };
}

function helpMenu(host: Host): Item {
  const { t } = host.translator();
  return {
    label: t('menu.help'),
    role: 'help',
    submenu: [
      { ...going(t('guide.title'), '/help/guide'), accelerator: 'F1' },
      going(t('learn.title'), '/learn'),
      { ...going(t('help.shortcuts'), '/help/shortcuts'), accelerator: 'CmdOrCtrl+K' },
      SEPARATOR,
      asking(t('menu.copyReport'), { kind: 'copy-report' }),
      { label: t('menu.revealLog'), click: revealLog },
      going(t('help.about'), '/help/about'),
    ],
  };
}

function going(label: string, route: string): Item {
  return asking(label, { kind: 'go', route });
}

function asking(label: string, request: MenuRequest): Item {
  const short = label.length > MAX_LABEL_LENGTH ? `${label.slice(0, MAX_LABEL_LENGTH)}…` : label;
  return {
    // A single ampersand in a name would be taken for a mnemonic.
    label: short.replaceAll('&', '&&'),
    click: () => mainWindow().webContents.send('event', { type: 'menu', request }),
  };
}
