import { z } from 'zod';
import {
  clockOf,
  extendClock,
  MAX_CLOCK_MINUTES,
  nextBell,
  pauseClock,
  resetClock,
  resumeClock,
  startClock,
} from '#club/hall/clock';
import { action, change, query } from './command';
import { nothing, tournamentRef } from './inputs';

const HALL_SHOWS = ['everything', 'tables', 'standings', 'clock'] as const;
export type HallShow = (typeof HALL_SHOWS)[number];

const withMinutes = tournamentRef.extend({ minutes: z.int().min(1).max(MAX_CLOCK_MINUTES) });

export const hallCommands = {
  'hall.open': action(
    tournamentRef.extend({ show: z.enum(HALL_SHOWS).default('everything') }),
    (host, { tournamentId, show }) => host.showHall(`/hall/${tournamentId}/${show}`),
  ),
  'hall.close': action(nothing, (host) => host.closeHall()),

  'clock.view': query(tournamentRef, clockOf),
  'clock.nextBell': query(nothing, nextBell),
  'clock.start': change(withMinutes, startClock),
  'clock.pause': change(tournamentRef, pauseClock),
  'clock.resume': change(tournamentRef, resumeClock),
  'clock.extend': change(withMinutes, extendClock),
  'clock.reset': change(tournamentRef, resetClock),
};
