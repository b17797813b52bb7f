import path from 'node:path';

export function launchArguments(options: {
  dataFolder: string;
  open?: string;
  packaged?: boolean;
}) {
  return [
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    `--user-data-dir=${options.dataFolder}`,
    ...(options.packaged ? [] : [process.cwd()]),
    ...(options.open ? [options.open] : []),
  ];
}

/** Tests run on Electron as plain Node, which the app itself must not inherit. */
export function appEnvironment(home: string) {
  const inherited = Object.entries(process.env).filter(([name]) => name !== 'ELECTRON_RUN_AS_NODE');
  const own = { XDG_CONFIG_HOME: path.join(home, 'config') };
  return { ...Object.fromEntries(inherited), ...own } as Record<string, string>;
}
