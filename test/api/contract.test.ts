// A program written against any release keeps working. Nothing in `releases` is ever edited:
// where a difference is meant, see `contract/amendments.ts`.
import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { COMMANDS } from '#api/commands';
import { CORRECTIONS, GROWING_LISTS } from './contract/amendments';
import { describeInput, narrowings } from './contract/inputs';
import { INPUTS, readLines, RELEASES, transcriptsOf } from './contract/releases';
import { corrects, differences, isAt } from './contract/replies';
import { nameOf, openStage } from './contract/stage';

const releases = fs.readdirSync(RELEASES);
const brief = (value) => JSON.stringify(value)?.slice(0, 300) ?? 'missing';

describe.each(releases)('release %s', (release) => {
  it('has every input still taken', () => {
    const broken = readLines(release, INPUTS).flatMap(({ command, readOnly, input }) => {
      const now = COMMANDS[command];
      if (!now) return [`${command} is gone`];
      if (readOnly && !now.readOnly) return [`${command} is closed to windows that only read`];
      return narrowings(input, describeInput(now.input), `${command} input`);
    });
    expect(broken).toEqual([]);
  });

  it.each(transcriptsOf(release))('has the replies of %s still given', async (file) => {
    const take = openStage();
    const broken = [];
    for (const [index, { reply, ...step }] of readLines(release, file).entries()) {
      const name = nameOf(step);
      const mayGrow = (path) => GROWING_LISTS.some((place) => isAt(place, name, path));
      for (const difference of differences(reply, await take(step), mayGrow)) {
        if (CORRECTIONS.some((correction) => corrects(correction, name, difference))) continue;
        const { path, was, now } = difference;
        broken.push(`line ${index + 1}: ${name} ${path} was ${brief(was)}, is ${brief(now)}`);
      }
    }
    expect(broken.slice(0, 20)).toEqual([]);
  });
});
