export interface Shortcut {
  readonly does: MessageKey;
  /** Each will do. Keys held together are joined by `+`, and `Mod` is Ctrl, or ⌘ on a Mac. */
  readonly keys: readonly string[];
}

export const IS_MAC = navigator.userAgent.includes('Macintosh');

function listed(...rows: [does: MessageKey, ...keys: string[]][]): Shortcut[] {
  return rows.map(([does, ...keys]) => ({ does, keys }));
}

/** By where they work. */
export const SHORTCUTS: Readonly<Record<KeyUnder<'help.places'>, readonly Shortcut[]>> = {
  anywhere: listed(
    ['help.does.nextControl', 'Tab', 'Shift+Tab'],
    ['help.does.closeDialog', 'Escape'],
    ['menu.newClub', 'Mod+Shift+N'],
    ['menu.open', 'Mod+O'],
    ['menu.settings', 'Mod+,'],
    ['menu.larger', 'Mod+Plus'],
    ['menu.smaller', 'Mod+-'],
    ['menu.normalSize', 'Mod+0'],
    ['menu.fullScreen', IS_MAC ? 'Control+Mod+F' : 'F11'],
    ['guide.title', 'F1'],
    ['help.shortcuts', 'Mod+K'],
    ['menu.quit', 'Mod+Q'],
  ),
  club: listed(
    ['history.undo', 'Mod+Z'],
    ['history.redo', 'Mod+Shift+Z', 'Mod+Y'],
    ['app.places.home', 'Mod+1'],
    ['app.places.members', 'Mod+2'],
    ['app.places.standings', 'Mod+3'],
    ['app.places.archive', 'Mod+4'],
    ['app.places.play', 'Mod+5'],
    ['menu.newTournament', 'Mod+N'],
    ['menu.saveCopy', 'Mod+S'],
    ['help.does.print', 'Mod+P'],
    ['help.does.leavePreview', 'Escape'],
  ),
  scores: listed(
    ['help.does.openSlip', 'Enter'],
    ['help.does.nextField', 'Enter'],
    ['help.does.leaveEntry', 'Escape'],
    ['help.does.pickName', '↑', '↓'],
  ),
  table: listed(
    ['help.does.alongHand', '←', '→'],
    ['help.does.endsOfHand', 'Home', 'End'],
    ['help.does.handOrButtons', '↑', '↓'],
    ['help.does.playCard', 'Enter', 'Space'],
    ['learn.rank.title', 'R'],
    ['help.does.hint', 'H'],
  ),
  replay: listed(
    ['help.does.byMove', '←', '→'],
    ['help.does.endsOfDeal', 'Home', 'End'],
    ['help.does.byDeal', 'PageUp', 'PageDown'],
  ),
  hall: listed(
    ['help.does.turnPage', '←', '→'],
    ['menu.fullScreen', 'F11'],
    ['help.does.leaveFullScreen', 'Escape'],
  ),
};
