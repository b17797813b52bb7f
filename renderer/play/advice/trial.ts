import { onScopeDispose, shallowReactive } from 'vue';
import type { TrialRequest, TrialView } from '#club/advice/trial';
import type { SceneTrick } from '#engine/game/scene';
import type { RefusalData } from '#engine/refusal';
import type { Outcome } from '@/app/send';
import { BEATS, beatsToTakeIn, pause, trickToGather, type Sight } from '../pace';

export interface TrialTable<View extends TrialView = TrialView> {
  readonly view: View | undefined;
  readonly refusal: RefusalData | undefined;
  /** A finished trick, still face up on the table. */
  readonly finishedTrick: SceneTrick | null;
  readonly isGathering: boolean;
  /** The deal is over, and its last move has had its time. */
  readonly isOver: boolean;
  readonly canTakeBack: boolean;
  move(text: string): Promise<void>;
  takeBack(): void;
  /** Goes back to where it began. */
  restart(): Promise<void>;
  /** Asks again for a reply that was refused. */
  resume(): Promise<void>;
}

/** A table that stores nothing. It shows each move for long enough, and asks for the replies. */
export function useTrial<View extends TrialView>(
  play: (request: TrialRequest) => Promise<Outcome<View>>,
  movesSoFar: readonly string[] = [],
): TrialTable<View> {
  /** The positions in which the seat has moved. */
  const earlier: View[] = [];
  // Counts the positions shown, so that whatever was waiting for an earlier one gives up.
  let shown = 0;
  let isBusy = false;
  onScopeDispose(() => (shown = NaN));

  const trial: Writable<TrialTable<View>> = shallowReactive({
    view: undefined,
    refusal: undefined,
    finishedTrick: null,
    isGathering: false,
    isOver: false,
    canTakeBack: false,
    move,
    takeBack() {
      const view = earlier.pop();
      if (view) void show(view);
    },
    restart: () => open([]),
    resume: async () => trial.view && show(trial.view),
  });

  async function open(moves: readonly string[]): Promise<void> {
    const mine = ++shown;
    earlier.length = 0;
    receive(await play({ moves }), mine);
  }

  async function move(text: string): Promise<void> {
    const { view } = trial;
    if (!view || isBusy) return;
    const mine = shown;
    isBusy = true;
    const outcome = await play({ moves: view.moves, next: text }).finally(() => (isBusy = false));
    if (outcome.ok && mine === shown && view.due === view.seat) earlier.push(view);
    receive(outcome, mine, view);
  }

  function receive(outcome: Outcome<View>, askedAt: number, before?: View): void {
    if (askedAt !== shown) return;
    if (outcome.ok) void show(outcome.value, before);
    else trial.refusal = outcome.refusal;
  }

  async function show(view: View, before?: View): Promise<void> {
    const mine = ++shown;
    const [was, now] = [sightOf(before ?? view), sightOf(view)];
    trial.view = view;
    trial.refusal = undefined;
    trial.finishedTrick = trickToGather(was, now);
    trial.isGathering = trial.isOver = false;
    trial.canTakeBack = earlier.length > 0;

    const isReplyDue = view.due !== null && view.due !== view.seat;
    const reply = isReplyDue ? play({ moves: view.moves, next: null }) : undefined;
    await pause(before ? beatsToTakeIn(was, now) : Number(isReplyDue) * BEATS.card);
    if (mine !== shown) return;
    if (trial.finishedTrick) {
      trial.isGathering = true;
      await pause(BEATS.gathering);
      if (mine !== shown) return;
      trial.finishedTrick = null;
      trial.isGathering = false;
    }
    trial.isOver = view.due === null;
    if (reply) receive(await reply, mine, view);
  }

  void open(movesSoFar);
  return trial;
}

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

function sightOf({ scene }: TrialView): Sight {
  return { game: 1, deal: 1, draw: null, scene };
}
