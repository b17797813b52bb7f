import { serve } from '#worker/serve';
import { JOBS, type Order } from './jobs';

serve(({ job, input }: Order) => JOBS[job](input as never));
