// A script played through the engine. Every figure that the coach quotes is worked out here.

import { LEARNER, type Script } from '../game/lesson';
import type { SceneTrick } from '../game/scene';
import type { Totals } from '../game/totals';
import { DEFINITIONS, type Listed } from '../games/list';
import {
  playOf,
  type GameState,
  type Move,
  type PlayedRules,
  type Scene,
  type View,
} from '../games/played';
import { measureOf } from '../games/rules';
import { required, type Message } from '../refusal';
import { replayRecord, stateBefore } from '../table/replay';
import type { Measure } from '../vocabulary';

type NamesIn<Definition> = Definition extends { lessons: infer Scripts } ? keyof Scripts : never;
export type LessonName = NamesIn<Listed>;

export const SCRIPTS: Record<LessonName, Script<PlayedRules, View>> = Object.assign(
  {},
  ...DEFINITIONS.map((each) => ('lessons' in each ? each.lessons : {})),
);
export const LESSONS = Object.keys(SCRIPTS) as LessonName[];

/** The table as the learner sees it. Where the coach says nothing, another player is about to move. */
export interface LessonStep {
  readonly scene: Scene;
  readonly words: Message | null;
  /** The move that the lesson waits for, and why no other will do as well. */
  readonly advised: { readonly move: Move; readonly text: string; readonly why: Message } | null;
  /** A trick just finished, left face up while the coach speaks of it. */
  readonly finishedTrick: SceneTrick | null;
  /** What each side has so far: thirds taken, or points. */
  readonly taken: Totals;
  /** The count is laid on the table. */
  readonly isCounted: boolean;
}

export interface Lesson {
  readonly rules: PlayedRules;
  readonly measure: Measure;
  readonly steps: readonly LessonStep[];
}

export function lessonOf(name: LessonName): Lesson {
  const { rules, deal, lines, taken, figures } = SCRIPTS[name];
  const game = playOf(rules);
  const moves = lines.flatMap(({ move }) => move ?? []);
  const played = required(replayRecord({ rules, deals: [{ ...deal, moves }] }).deals[0]);
  const states = [played.opening, ...played.steps.map(({ state }) => state)].map(
    (state, index): GameState => {
      const next = played.steps[index];
      return next ? stateBefore(game, state, next) : state;
    },
  );

  let made = 0;
  const steps = lines.map(({ say, move }, index): LessonStep => {
    const view = game.view(required(states[made]), LEARNER);
    const scene = game.scene(view);
    const next = move ? required(played.steps[made++]) : null;
    const before = lines[index - 1];
    const isFresh = before?.move !== undefined && !before.isSkipped;
    const signs = next?.seat === LEARNER && next.move.kind === 'sign' ? scene.signs : [];
    const params = figures(view);
    // The script names its words freely, and the lessons' test says each one.
    const key = `learn.coach.${name}.${say}`;
    return {
      // While the coach is talking there is nothing to choose.
      scene: next ? { ...scene, signs } : { ...scene, signs, offers: [], toAct: null },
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
      taken: taken(view),
      isCounted: scene.count !== null && !isFresh,
    };
  });
  return {
    rules,
    measure: measureOf(rules),
    steps: steps.filter((_, index) => !lines[index]?.isSkipped),
  };
}
