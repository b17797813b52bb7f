import { expect, it } from 'vitest';
import {
  clockOf,
  extendClock,
  nextBell,
  pauseClock,
  resetClock,
  resumeClock,
  startClock,
} from '#club/hall/clock';
import { reopened, run } from '#test/support/club';
import { testTournament } from '#test/support/tournament';

const MINUTE = 60_000;

function clockedNight(settings = {}) {
  const { club, ref } = testTournament(4, { kind: 'swiss', rounds: 2 }, settings);
  const start = club.now().getTime();
  const at = (minutes) => ({ ...club, now: () => new Date(start + minutes * MINUTE) });
  return { club, ref, at, minuteOf: (time) => (time - start) / MINUTE };
}

it('offers the planned length of a match, and then the last one used', () => {
  const { club, ref } = clockedNight({ minutesPerGame: 20, length: { kind: 'two-games' } });
  expect(clockOf(club, ref)).toEqual({ minutes: 40, endsAt: null, pausedMs: null });
  run(club, startClock, { ...ref, minutes: 35 });
  run(club, resetClock, ref);
  expect(clockOf(club, ref)).toEqual({ minutes: 35, endsAt: null, pausedMs: null });
});

it('stands still while paused, through a restart', () => {
  const { club, ref, at, minuteOf } = clockedNight();
  run(club, startClock, { ...ref, minutes: 30 });
  run(at(10), pauseClock, ref);
  run(at(12), pauseClock, ref);
  expect(nextBell(at(12))).toBeNull();

  const restarted = { ...reopened(club), now: at(60).now };
  run(restarted, resumeClock, ref);
  expect(minuteOf(nextBell(restarted))).toBe(80);
});

it('adds time to what is left, or from now once it has run out', () => {
  const { club, ref, at, minuteOf } = clockedNight();
  run(club, startClock, { ...ref, minutes: 30 });
  run(at(10), extendClock, { ...ref, minutes: 5 });
  expect(minuteOf(nextBell(at(10)))).toBe(35);
  expect(nextBell(at(40))).toBeNull();
  run(at(40), extendClock, { ...ref, minutes: 5 });
  expect(minuteOf(nextBell(at(40)))).toBe(45);
});
