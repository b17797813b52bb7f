// A script played through the engine. Every figure that the coach quotes is worked out here.

import { gameOf, type GameState, type Move } from '../game/games';
import { replayRecord } from '../game/replay';
import { sideOfSeat, type Seat } from '../game/seats';
import type { Totals } from '../game/totals';
import { required, type Message, type MessageParams } from '../refusal';
import { measureOf } from '../rules';
import type { Scene, SceneTrick } from '../table/scene';
import { sceneOf } from '../table/scenes';
import { formatThirds } from '../thirds';
import { pilesOf } from '../tresette/count';
import { countPile } from '../tresette/scoring';
import type { TresetteView } from '../tresette/types';
import { envidoCount } from '../truco/scoring';
import type { TrucoView } from '../truco/types';
import type { Measure, Rules } from '../vocabulary';
import { SCRIPTS } from './scripts';
import type { LessonName } from './vocabulary';

const LEARNER: Seat = 0;

/** The table as the learner sees it. Where the coach says nothing, another player is about to move. */
export interface LessonStep {
  readonly scene: Scene;
  readonly words: Message | null;
  /** The move that the lesson waits for, and why no other will do as well. */
  readonly advised: { readonly move: Move; readonly text: string; readonly why: Message } | null;
  /** Tresette's trick just finished, left face up while the coach speaks of it. */
  readonly finishedTrick: SceneTrick | null;
  /** What each side has so far: thirds taken, or Truco's points. */
  readonly taken: Totals;
  /** The count is laid on the table. */
  readonly isCounted: boolean;
}

export interface Lesson {
  readonly rules: Rules;
  readonly measure: Measure;
  readonly steps: readonly LessonStep[];
}

export function lessonOf(name: LessonName): Lesson {
  const { rules, deal, lines } = SCRIPTS[name];
  const game = gameOf(rules);
  const moves = lines.flatMap(({ move }) => move ?? []);
  const played = required(replayRecord({ rules, deals: [{ ...deal, moves }] }).deals[0]);
  const states: GameState[] = [played.opening, ...played.steps.map(({ state }) => state)];

  let made = 0;
  const steps = lines.map(({ say, move }, index): LessonStep => {
    const view = game.view(required(states[made]), LEARNER);
    const scene = sceneOf(view);
    const next = move ? required(played.steps[made++]) : null;
    const isFresh = lines[index - 1]?.move !== undefined;
    const params = view.game === 'truco' ? trucoFigures(view) : tresetteFigures(view);
    // The script names its words freely, and the lessons' test says each one.
    const key = `learn.coach.${name}.${say}`;
    return {
      // While the coach is talking there is nothing to choose.
      scene: next ? scene : { ...scene, offers: [], toAct: null },
      words: say ? { key: key as MessageKey, params } : null,
      advised:
        next?.seat === LEARNER
          ? {
              move: next.move,
              text: game.formatMove(next.move),
              why: { key: key.replace(/advice$/, 'instead') as MessageKey, params },
            }
          : null,
      finishedTrick: !next && isFresh ? scene.lastTrick : null,
      taken: view.game === 'truco' ? view.totals : thirdsOf(view),
      isCounted: scene.count !== null && !isFresh,
    };
  });
  return { rules, measure: measureOf(rules), steps };
}

function thirdsOf({ rules, tricks }: Pick<TresetteView, 'rules' | 'tricks'>): number[] {
  return pilesOf(rules, tricks).map((pile) => countPile(pile, rules.scoring));
}

function tresetteFigures(view: TresetteView): MessageParams {
  const { rules, tricks } = view;
  const [ours = 0, theirs = 0] = thirdsOf(view);
  const last = tricks.at(-1);
  const lastThirds = last && thirdsOf({ rules, tricks: [last] })[sideOfSeat(rules, last.winner)];
  return {
    thirds: lastThirds ?? 0,
    ours,
    theirs,
    ourPoints: formatThirds(ours),
    theirPoints: formatThirds(theirs),
    target: rules.target,
  };
}

function trucoFigures({ rules, dealt, envido, stake, totals }: TrucoView): MessageParams {
  return {
    ourCount: envidoCount(dealt),
    theirCount: envido?.outcome?.counts?.[1] ?? 0,
    envido: envido?.outcome?.points ?? 0,
    worth: stake.worth,
    ours: totals[LEARNER] ?? 0,
    target: rules.target,
  };
}
