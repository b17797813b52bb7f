import path from 'node:path';

interface Launch {
  dataFolder: string;
  open?: string;
  /** The app's folder, where it is not the checkout. */
  app?: string;
  packaged?: boolean;
}

export function launchArguments({ dataFolder, open, app = process.cwd(), packaged }: Launch) {
  return [
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    `--user-data-dir=${dataFolder}`,
    ...(packaged ? [] : [app]),
    ...(open ? [open] : []),
  ];
}

/** Tests run on Electron as plain Node, which the app itself must not inherit. */
export function appEnvironment(home: string) {
  const inherited = Object.entries(process.env).filter(([name]) => name !== 'ELECTRON_RUN_AS_NODE');
  const config = path.join(home, 'config');
  const own = { XDG_CONFIG_HOME: config, APPDATA: config };
  return { ...Object.fromEntries(inherited), ...own } as Record<string, string>;
}
