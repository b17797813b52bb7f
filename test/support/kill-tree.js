import { spawnSync } from 'node:child_process';

/** Ends a detached process and all that it started. On Windows Playwright's own is only `cmd.exe`. */
export function killTree(pid) {
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', `${pid}`, '/T', '/F']);
  else process.kill(-pid, 'SIGKILL');
}
