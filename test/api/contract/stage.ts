// Where a transcript is played: a new club, a stopped clock and seeded chance.
import crypto from 'node:crypto';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import Papa from 'papaparse';
import { expect, onTestFinished, vi } from 'vitest';
import { dispatch } from '#api/dispatch';
import { circoloWith } from '#test/support/cli';
import { testHost } from '#test/support/host';

const START = Date.UTC(2027, 0, 15, 20);
const MS_A_STEP = 1000;

/** Stands for the folder of the club, `test.circolo`, in inputs and replies. */
export const HERE = '<here>';
/** Stands for the number of the file last read for import, which counts up across clubs. */
export const SOURCE = '<source>';
const GIVES_SOURCE = ['exchange.pickFile', 'exchange.readBytes'];

export type Step =
  /** `dialog` is the file or folder that the user picks; without it, they cancel. */
  | { command: string; input?: unknown; confirmed?: unknown; dialog?: string; readOnly?: true }
  | { circolo: string[] }
  | { write: string; text: string }
  | { read: string };

export function nameOf(step: Step) {
  if ('command' in step) return step.command;
  if ('circolo' in step) return `circolo-${step.circolo[0]}`;
  return 'read' in step && !path.extname(step.read) ? 'folder' : 'file';
}

/** Gives a function that takes one step, and answers in plain JSON. */
export function openStage() {
  const clock = stopTimeAndChance();
  const { host, errors, file } = testHost();
  const folder = path.dirname(file);
  let source;

  async function send({ command, input, confirmed, dialog, readOnly }) {
    const picked = async () => dialog && path.join(folder, dialog);
    Object.assign(host, { pickFile: picked, pickSavePath: picked, pickFolder: picked });
    const envelope = { name: command, input, confirmed };
    const { revision, ...reply } = await dispatch(host, readOnly ? 'read' : 'write', envelope);
    expect(errors, command).toEqual([]);
    if (reply.ok) expect(revision).toBeTypeOf('number');

    if (!GIVES_SOURCE.includes(command) || typeof reply.value !== 'number') return reply;
    source = reply.value;
    return { ...reply, value: SOURCE };
  }

  async function perform(step) {
    if (step.command) return send(step);
    if (step.read) return readFile(path.join(folder, step.read));
    if (step.write) return fs.writeFileSync(path.join(folder, step.write), step.text) ?? null;
    const { status, out } = await circoloWith(host.session.dataFolder, step.circolo);
    const lines = out.split('\n').filter((line) => /^[[{]/.test(line));
    return { status, json: lines.map((line) => JSON.parse(line)) };
  }

  function fillIn(key, value) {
    if (key === 'bytes' && value.hex) return Uint8Array.fromHex(value.hex);
    if (typeof value !== 'string') return value;
    if (key === 'bytes') return new TextEncoder().encode(value);
    return value === SOURCE ? source : value.replace(HERE, folder);
  }

  function blankOut(_, value) {
    const isPath = typeof value === 'string' && value.includes(folder);
    return isPath ? value.replaceAll(folder, HERE).replaceAll(path.sep, '/') : value;
  }

  return async (step: Step) => {
    clock.advance();
    const reply = await perform(JSON.parse(JSON.stringify(step), fillIn));
    return JSON.parse(JSON.stringify(reply, blankOut));
  };
}

/** A table is read by its headings, so that it may gain columns. */
function readFile(file) {
  if (fs.statSync(file).isDirectory()) return fs.readdirSync(file).sort();
  const text = fs.readFileSync(file, 'utf8');
  if (file.endsWith('.json')) return JSON.parse(text);
  return Papa.parse(text, { header: true, skipEmptyLines: true }).data;
}

/** Chance starts afresh at each step, so that a command that comes to need more moves no other. */
function stopTimeAndChance() {
  let step = 0;
  let drawn = 0;
  const digest = (count) => crypto.hash('sha256', `${step} ${count}`);
  const { randomInt, randomUUID } = crypto;

  crypto.randomInt = (limit) => parseInt(digest(drawn++).slice(0, 12), 16) % limit;
  crypto.randomUUID = () => `${digest(0).slice(0, 8)}-0000-4000-8000-000000000000`;
  syncBuiltinESMExports();
  vi.stubEnv('TZ', 'UTC');
  // With timers stopped, no backup arrives unasked.
  vi.useFakeTimers({ now: START, toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
    Object.assign(crypto, { randomInt, randomUUID });
    syncBuiltinESMExports();
  });

  return {
    advance() {
      drawn = 0;
      vi.setSystemTime(START + ++step * MS_A_STEP);
    },
  };
}
