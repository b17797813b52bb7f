import { expect, it } from 'vitest';
import { rulesSchema } from '#engine/games/rules';
import { termsOnPaper } from '#engine/sheet/terms';
import { translatorFor } from '#language/translator';

const { say } = translatorFor('en');
const TRESETTE = { game: 'tresette', variant: 'partnership', scoring: 'classic' };
const bestOfThree = (deciderTarget) => ({ kind: 'best-of-three', deciderTarget }) as const;
const termsOf = (rules, length) => termsOnPaper(rulesSchema.parse(rules), length);

it.each([
  [{ ...TRESETTE, target: 31 }, 21, ['to 31', 'to 31', 'to 21']],
  [{ game: 'truco', target: 30 }, 15, ['to 30', 'to 30', 'to 15']],
  [{ game: 'scopa', target: 11 }, 21, ['to 11', 'to 11', 'to 21']],
])('states the goal of each game of %j', (rules, decider, goals) => {
  const { games, words } = termsOf(rules, bestOfThree(decider));
  expect(games.map(({ goal }) => say(goal))).toEqual(goals);
  expect(say(words.at(-1)!)).toBe(`bella to ${decider}`);
});

it('does not speak of a bella that is like the other games', () => {
  for (const { words } of [
    termsOf(TRESETTE, bestOfThree(null)),
    termsOf({ game: 'burraco' }, bestOfThree(21)),
  ]) {
    expect(words.at(-1)!.key).toBe('rules.lengths.best-of-three');
  }
});

it.each([
  [{ ...TRESETTE, target: 61 }, 21, [12, 12, 9]],
  [{ ...TRESETTE, target: 21 }, 101, [9, 9, 20]],
  [{ game: 'marafone', target: 61 }, null, [12, 12, 12]],
  [{ game: 'perdere', sides: 5, target: 31 }, null, [15, 15, 15]],
  [{ game: 'scopone', target: 31 }, null, [17, 17, 17]],
  [{ game: 'briscola', target: 2 }, 3, [4, 4, 6]],
  [{ game: 'burraco' }, null, [4, 4, 4]],
  [{ game: 'scopa', target: 1000 }, null, [40, 40, 40]],
])('rules enough rows for the closest game of %j', (rules, decider, rows) => {
  expect(termsOf(rules, bestOfThree(decider)).games.map((game) => game.rows)).toEqual(rows);
});
