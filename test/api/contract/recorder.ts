import { expect } from 'vitest';
import { anyLike } from './replies';
import { openStage, type Step } from './stage';

/** Stops a scenario that goes round in circles. */
const MAX_STEPS = 1000;

/** Takes a scenario's steps, and writes down each with what is promised of its reply. */
export class Recorder {
  readonly lines = [];
  private readonly take = openStage();
  private readonly seen = new Set();

  /** `promised` picks what to pin. */
  async step(step: Step, promised = (reply) => reply) {
    expect(this.lines.length, `steps, at ${JSON.stringify(step)}`).toBeLessThan(MAX_STEPS);
    const reply = await this.take(step);
    this.lines.push({ ...step, reply: promised(reply) });
    return reply;
  }

  /** A command that succeeds. Its whole value is pinned, or else what `promised` makes of it. */
  async send(command, input?, { promised = (value) => value, ...more } = {}) {
    const reply = await this.step({ command, input, ...more }, (given) => {
      expect(given.refusal, `${command} ${JSON.stringify(input)}`).toBeUndefined();
      return { ok: true, value: promised(given.value) };
    });
    return reply.value;
  }

  /** The same, agreeing to any question. */
  confirm(command, input?) {
    return this.send(command, input, { confirmed: true });
  }

  /** For a view that is read often: it is pinned only the first time that `kindOf` gives a kind. */
  sample(command, input, kindOf = (_) => '') {
    const promised = (value) => {
      const kind = JSON.stringify([command, kindOf(value)]);
      return this.seen.has(kind) ? undefined : this.seen.add(kind) && value;
    };
    return this.send(command, input, { promised });
  }

  async refused(command, input?, more = {}) {
    const { refusal } = await this.step({ command, input, ...more });
    expect(refusal, `${command} ${JSON.stringify(input)}`).toBeDefined();
    return refusal;
  }

  /** Sentences may be reworded, so only their type is pinned. */
  circolo(...args: string[]) {
    return this.step({ circolo: args }, loosening('message', 'reason'));
  }

  async addMembers(count: number) {
    const ids = [];
    for (const name of NAMES.slice(0, count)) ids.push(await this.send('members.add', { name }));
    return ids;
  }
}

const NAMES = 'Ada Bice Ciro Dino Elsa Febo Gina Hugo Inés Jürgen Lia Mino'.split(' ');

/** Pins only the type of the fields with these names, however deep. */
export function loosening(...names: string[]) {
  const loosen = (name, value) => (names.includes(name) && value !== null ? anyLike(value) : value);
  return (reply) => JSON.parse(JSON.stringify(reply, loosen));
}
