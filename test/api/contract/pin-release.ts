// `npm run pin-release` writes down what the version in package.json promises to programs.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { COMMANDS } from '#api/commands';
import { version } from '../../../package.json';
import { describeInput } from './inputs';
import { Recorder } from './recorder';
import { INPUTS, RELEASES, writeLines } from './releases';

const SCENARIOS = Object.entries(import.meta.glob('./scenarios/*.ts', { eager: true }))
  .map(([file, { default: play }]) => [path.basename(file, '.ts'), play])
  .filter(([, play]) => play);

/** These take seconds or need a mishap, and only answer whether a club opened. */
const LEFT_TO_JOURNEYS = [
  'club.openExample',
  'backups.bringHome',
  'backups.openFuller',
  'backups.openInstead',
];

if (fs.existsSync(path.join(RELEASES, version))) throw new Error(`${version} is already pinned`);

describe(`release ${version}`, () => {
  const transcripts = new Map();

  it.each(SCENARIOS)('plays %s', async (name, play) => {
    const recorder = new Recorder();
    await play(recorder);
    transcripts.set(name, recorder.lines);
  });

  it('is written down, once every command has succeeded in a scenario', () => {
    expect(transcripts.size).toBe(SCENARIOS.length);
    const succeeded = [...transcripts.values()].flat().filter(({ reply }) => reply?.ok);
    const covered = new Set([...LEFT_TO_JOURNEYS, ...succeeded.map(({ command }) => command)]);
    const commands = Object.keys(COMMANDS).sort();
    expect(commands.filter((command) => !covered.has(command))).toEqual([]);

    const inputs = commands.map((command) => {
      const { readOnly, input } = COMMANDS[command];
      return { command, readOnly, input: describeInput(input) };
    });
    writeLines(version, INPUTS, inputs);
    for (const [name, lines] of transcripts) writeLines(version, `${name}.jsonl`, lines);
  });
});
