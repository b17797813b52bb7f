import { shallowReactive } from 'vue';
import type { TrialRequest, TrialView } from '#club/advice/trial';
import type { SceneTrick } from '#engine/game/scene';
import type { RefusalData } from '#engine/refusal';
import type { Outcome } from '@/app/send';
import { BEATS, beatsToTakeIn, trickToGather, type Sight } from '../pace';
import { usePacer, type IsCurrent } from '../pacer';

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
  const pacer = usePacer();
  let isBusy = false;

  const trial: Writable<TrialTable<View>> = shallowReactive({
    view: undefined,
    refusal: undefined,
    get finishedTrick() {
      return pacer.finishedTrick.value;
    },
    get isGathering() {
      return pacer.isGathering.value;
    },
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
    const isCurrent = pacer.moveOn();
    earlier.length = 0;
    receive(await play({ moves }), isCurrent);
  }

  async function move(text: string): Promise<void> {
    const { view } = trial;
    if (!view || isBusy) return;
    const isCurrent = pacer.mark();
    isBusy = true;
    const outcome = await play({ moves: view.moves, next: text }).finally(() => (isBusy = false));
    if (outcome.ok && isCurrent() && view.due === view.seat) earlier.push(view);
    receive(outcome, isCurrent, view);
  }

  function receive(outcome: Outcome<View>, isCurrent: IsCurrent, before?: View): void {
    if (!isCurrent()) return;
    if (outcome.ok) void show(outcome.value, before);
    else trial.refusal = outcome.refusal;
  }

  async function show(view: View, before?: View): Promise<void> {
    const isCurrent = pacer.moveOn();
    const [was, now] = [sightOf(before ?? view), sightOf(view)];
    trial.view = view;
    trial.refusal = undefined;
    trial.isOver = false;
    trial.canTakeBack = earlier.length > 0;

    const isReplyDue = view.due !== null && view.due !== view.seat;
    const reply = isReplyDue ? play({ moves: view.moves, next: null }) : undefined;
    const beats = before ? beatsToTakeIn(was, now) : Number(isReplyDue) * BEATS.card;
    await pacer.linger(beats, trickToGather(was, now));
    if (!isCurrent()) return;
    trial.isOver = view.due === null;
    if (reply) receive(await reply, isCurrent, view);
  }

  void open(movesSoFar);
  return trial;
}

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

function sightOf({ scene }: TrialView): Sight {
  return { game: 1, deal: 1, draw: null, scene };
}
