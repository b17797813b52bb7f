import { remembering, serve } from '#worker/serve';
import { JOBS, type Order } from './jobs';

/** Enough for the coach's lines of a long game, which its summary asks for again. */
const REMEMBERED = 2000;

serve(remembering(REMEMBERED, ({ job, input }: Order) => JOBS[job](input as never)));
