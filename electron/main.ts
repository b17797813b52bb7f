// Only what must come before the app's own code is loaded.
import { enableCompileCache, flushCompileCache } from 'node:module';
import path from 'node:path';
import { app, Menu } from 'electron';

// Spares every later launch the compiling. It is checked against the source before it is used.
enableCompileCache(path.join(app.getPath('userData'), 'Compile Cache'));
// The app makes no connection, so a process of its own for the network would protect nothing.
app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
// Or Electron builds a menu of its own, only for it to be replaced.
Menu.setApplicationMenu(null);

await import('./shell/start');
flushCompileCache();
