import { app, session } from 'electron';
import { isDevSocket, isOwnPage } from './protocol';

/** No navigation, new windows, permissions or network, for any window there will ever be. */
export function shutDoors(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });

  const shared = session.defaultSession;
  shared.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  shared.setPermissionCheckHandler(() => false);
  shared.on('will-download', (event) => event.preventDefault());
  // The spellchecker would download dictionaries.
  shared.setSpellCheckerEnabled(false);
  shared.setSpellCheckerLanguages([]);

  const outside = { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'] };
  shared.webRequest.onBeforeRequest(outside, ({ url }, answer) => {
    answer({ cancel: !isOwnPage(url) && !isDevSocket(url) });
  });
}
