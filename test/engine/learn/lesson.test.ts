import { describe, expect, it } from 'vitest';
import { formatCard } from '#engine/cards/card';
import { lessonOf, LESSONS, SCRIPTS } from '#engine/learn/lesson';
import { replayRecord } from '#engine/table/replay';
import { translatorFor } from '#language/translator';
import { LANGUAGES } from '#language/vocabulary';

const { say } = translatorFor('en');
const NAMES = ['You', 'Bruno', 'Anna', 'Carlo'];

function refereed(name) {
  const { rules, deal, lines } = SCRIPTS[name];
  const moves = lines.flatMap(({ move }) => move ?? []);
  return replayRecord({ rules, deals: [{ ...deal, moves }] });
}

function stepAt(name, topic) {
  return lessonOf(name).steps.find(({ words }) => words?.key.endsWith(`.${topic}`))!;
}

const saidAt = (name, topic) => say(stepAt(name, topic).words!);

describe.each(LESSONS)('the %s lesson', (name) => {
  const { steps } = lessonOf(name);

  it('is a whole legal deal, and ends on the count that the referee makes', () => {
    expect(steps.at(-1)).toMatchObject({ isCounted: true, taken: refereed(name).result.total });
  });

  it('advises one of the moves on offer whenever there are any', () => {
    for (const { scene, advised, words } of steps.filter(({ scene }) => scene.offers.length > 0)) {
      expect(scene.offers.map(({ text }) => text)).toContain(advised?.text);
      expect(words).not.toBeNull();
    }
  });

  it.each(LANGUAGES)('has words in %s for each step, and for each other move', (language) => {
    const messages = steps.flatMap(({ words, advised, scene }) => [
      ...(words ? [words] : []),
      ...(advised && scene.offers.length > 1 ? [advised.why] : []),
    ]);
    for (const message of messages) {
      const said = translatorFor(language).say(message);
      expect(said, message.key).toMatch(/ .* /);
      expect(said, message.key).not.toMatch(/ {2}| [,.]|[{}]|\b0\b/);
    }
  });

  it('names the true winner of every trick that it shows', () => {
    const told = steps.flatMap(({ words }) => {
      return (words && /^(\w+) takes? the trick/.exec(say(words))?.[1]) ?? [];
    });
    const plays = SCRIPTS[name].lines.filter(({ move }) => move?.includes(' play '));
    const shown = refereed(name).state!.tricks.filter(
      (trick, index) => !plays[index * trick.plays.length].isSkipped,
    );
    expect(told).toEqual(shown.map(({ winner }) => NAMES[winner!]));
  });
});

describe('the coach of Mediatore', () => {
  it.each([
    ['follow', '2 thirds', '3s 4s 8s 5s'],
    ['give', '5 thirds', '9s 2s 6s 1s'],
    ['only', '2 thirds', '6b 3b 4b 10b'],
    ['discard', '4 thirds', '2b 7s 1b 5b'],
    ['guard', 'only the one third', '3c 6c 2c 4c'],
    ['ace', '5 thirds', '7c 1c 7b 10c'],
    ['lead', '3 thirds', '3d 5d 10d 8d'],
    ['hunt', '5 thirds', '2d 9d 6d 1d'],
    ['long', '3 thirds', '7d 8b 9b 5c'],
    ['last', '4 thirds', '4d 10s 9c 8c'],
  ])('values the trick "%s" at %s, over the cards %s', (topic, worth, cards) => {
    const { finishedTrick, words } = stepAt('mediatore', `${topic}.outcome`);
    expect(finishedTrick!.plays.map(({ card }) => formatCard(card, 'tresette')).join(' ')).toBe(
      cards,
    );
    expect(say(words!)).toContain(worth);
  });

  it('counts the deal', () => {
    expect(refereed('mediatore').result.total).toEqual([25, 9]);
    expect(saidAt('mediatore', 'count')).toMatch(/25 thirds, and Bruno and Carlo 9\..*8⅓ to 3\./);
  });
});

describe('the coach of Truco', () => {
  it('counts the envido and the hand', () => {
    expect(refereed('truco').result.total).toEqual([8, 0]);
    expect(saidAt('truco', 'accept.outcome')).toContain('33 and Bruno 28, so you score 5 points');
    expect(saidAt('truco', 'count')).toContain('5 points and the hand 3: that is 8 in all');
  });
});

describe('the short lessons', () => {
  it.each([
    ['signals', 'count', /you took 32 thirds, and Bruno and Carlo 2\./],
    ['declarations', 'count', /The sheet says 13 to 7\./],
    ['last-trick', 'counting', /have 12 thirds, and Bruno and Carlo 16\./],
    ['last-trick', 'count', /18 thirds against 17\..*6 to 5\./],
    ['bluff', 'envido.advice', /Yours is only 5,/],
    ['bluff', 'count', /You score 2 points/],
  ])('count %s rightly at "%s"', (name, topic, words) => {
    expect(saidAt(name, topic)).toMatch(words);
  });

  it('are right that playing the 3 first loses the last trick and the deal', () => {
    const { rules, deal, lines } = SCRIPTS['last-trick'];
    const hasty = ['3 6s', '0 3s', '1 7s', '2 8s', '0 5s', '1 10s', '2 4s', '3 9s'];
    const moves = [
      ...lines.flatMap(({ move }) => move ?? []).slice(0, -8),
      ...hasty.map((each) => each.replace(' ', ' play ')),
    ];
    expect(replayRecord({ rules, deals: [{ ...deal, moves }] }).result.total).toEqual([12, 21]);
  });
});
