// What the user can send to whoever looks after the program. An error's message may quote a member,
// and a path names the computer's owner, so a report is built only from parts that can do neither.
import os from 'node:os';
import { version } from '../../package.json';

const FAULTS_KEPT = 5;
const FRAMES_KEPT = 12;

const KIND = /^[A-Za-z]*Error\b/;
const CODE = /^(E[A-Z]+|ERR_[A-Z_]+|SQLITE_[A-Z_]+)$/;
const FRAME = /^ {4}at .*[\\/]([\w.-]+\.[cm]?[jt]s:\d+:\d+)\)?$/gm;

const faults: string[] = [];

/** `during` is a command's name, or another word of the program's own. */
export function noteFault(error: unknown, during: string): void {
  const { stack, code } = Object(error) as { stack?: unknown; code?: unknown };
  const trace = typeof stack === 'string' ? stack : '';
  const what = [KIND.exec(trace)?.[0] ?? 'Error', CODE.exec(String(code))?.[0]];
  const frames = [...trace.matchAll(FRAME)].slice(0, FRAMES_KEPT);

  const heading = `${new Date().toISOString()} ${during}: ${what.filter(Boolean).join(' ')}`;
  faults.push([heading, ...frames.map(([, place]) => `  ${place}`)].join('\n'));
  if (faults.length > FAULTS_KEPT) faults.shift();
}

export function faultReport(): string {
  const system = `${process.platform} ${os.release()} ${process.arch}`;
  const program = `Circolo ${version}, Electron ${process.versions.electron}, ${system}`;
  return [program, ...faults].join('\n\n');
}
