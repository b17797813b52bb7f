import { z } from 'zod';

const points = z.number().min(0).max(100);

/** For a win, a draw and a loss, none worth more than the one before. */
export const tablePointsSchema = z
  .object({ win: points, draw: points, loss: points })
  .refine(({ win, draw, loss }) => win >= draw && draw >= loss && win > loss);
