import type { Move, PlayedGameName, View } from '#engine/games/played';
import type { GameBot, Hint, MoveRequest, Verdict, Weighing } from './bot';
import { perdereBot } from './perdere/bot';
import { explainCard } from './tresette/advice/explain';
import { openHandLine } from './tresette/advice/open-hand';
import { tresetteBot } from './tresette/bot';
import { openHandMove } from './truco/analysis';
import { trucoBot } from './truco/bot';

const BOTS: Record<PlayedGameName, GameBot<View, Move>> = {
  tresette: tresetteBot,
  truco: trucoBot,
  perdere: perdereBot,
};

/** All the thinking that can be asked for. The app does it in a worker, the command line in place. */
export const JOBS = {
  chooseMove: (request: MoveRequest): Move => BOTS[request.view.game].choose(request),
  hint: ({ view, seed }: { view: View; seed: number }): Hint => BOTS[view.game].hint(view, seed),
  judge: ({ view, made, seed }: { view: View; made: Move; seed: number }): Verdict =>
    BOTS[view.game].judge(view, made, seed),
  weigh: ({ view, seed }: { view: View; seed: number }): Weighing =>
    BOTS[view.game].weigh(view, seed),
  explainCard,
  openHandLine,
  openHandMove,
};

export type Jobs = typeof JOBS;
export type JobName = keyof Jobs;

export interface Order {
  readonly job: JobName;
  readonly input: unknown;
}

/** The same jobs, done elsewhere. */
export type Bots = {
  readonly [Name in JobName]: (input: Parameters<Jobs[Name]>[0]) => Promise<ReturnType<Jobs[Name]>>;
};
