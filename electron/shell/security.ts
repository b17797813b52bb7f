import { app, session, type Session } from 'electron';
import { isDevSocket, isOwnPage } from './protocol';

/** No navigation, new windows, permissions or network, for any window there will ever be. */
export function shutDoors(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
  shutSession(session.defaultSession);
  app.on('session-created', shutSession);
}

function shutSession(own: Session): void {
  own.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  own.setPermissionCheckHandler(() => false);
  own.on('will-download', (event) => event.preventDefault());
  // The spellchecker would download dictionaries.
  own.setSpellCheckerEnabled(false);
  own.setSpellCheckerLanguages([]);

  const outside = { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'] };
  own.webRequest.onBeforeRequest(outside, ({ url }, answer) => {
    answer({ cancel: !isOwnPage(url) && !isDevSocket(url) });
  });
}
