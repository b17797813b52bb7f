import { HONOURS_SHAPE } from './honours-shape';
import { RANKINGS_SHAPE } from './rankings-shape';
import { SEASON_SHAPE } from './season-shape';

export const PAST_SHAPES = {
  rankings: RANKINGS_SHAPE,
  season: SEASON_SHAPE,
  honours: HONOURS_SHAPE,
};
