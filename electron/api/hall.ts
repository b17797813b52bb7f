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
import { change, query } from './command';
import { nothing, rowId } from './inputs';

const tournament = z.object({ tournamentId: rowId });
const withMinutes = tournament.extend({ minutes: z.int().min(1).max(MAX_CLOCK_MINUTES) });

export const hallCommands = {
  'clock.view': query(tournament, clockOf),
  'clock.nextBell': query(nothing, nextBell),
  'clock.start': change(withMinutes, startClock),
  'clock.pause': change(tournament, pauseClock),
  'clock.resume': change(tournament, resumeClock),
  'clock.extend': change(withMinutes, extendClock),
  'clock.reset': change(tournament, resetClock),
};
