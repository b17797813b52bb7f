import { computed, onScopeDispose, ref, shallowRef } from 'vue';
import type { Position } from '#club/play/table';
import type { TableView } from '#club/play/view';
import type { SceneTrick } from '#engine/game/scene';
import type { Play } from '#engine/games/tresette/types';
import type { RefusalData } from '#engine/refusal';
import { defineScreenStore, routeId } from '@/app/screen-store';
import { attempt, type Outcome } from '@/app/send';
import { offeredPlay, withCardLaid } from './card-on-its-way';
import { BEATS, beatsToTakeIn, pause, trickToGather } from './pace';

type Reply = Promise<Outcome<TableView>>;

/** These mean that the screen is behind the club file, so the answer is to look again. */
const OVERTAKEN: readonly string[] = [
  'play.stale',
  'play.by-hand',
  'play.sheet-locked',
  'play.curtain-drawn',
  'move.game-over',
];

/** The card table. It shows each position for long enough to be seen, and keeps the bots going. */
export const useTable = defineScreenStore('card-table', () => {
  const matchId = routeId('matchId');
  const stored = shallowRef<TableView>();
  /** A legal card is shown at once, since a slow disk takes a while to store it. */
  const cardOnItsWay = shallowRef<Play>();
  const view = computed(() => stored.value && withCardLaid(stored.value, cardOnItsWay.value));
  const refusal = shallowRef<RefusalData>();
  /** A finished trick, still face up on the table. */
  const finishedTrick = shallowRef<SceneTrick | null>(null);
  const isGathering = ref(false);
  /** The last move has had its time. */
  const isSettled = ref(false);
  /** A bot or the dealer was refused, and waits to be asked again. */
  const isStalled = ref(false);
  /** The move that a hint recommends, as an offer's text. */
  const suggested = ref<string>();

  // Counts the positions shown, so that whatever was waiting for an earlier one gives up.
  let shown = 0;
  let isBusy = false;
  let botReply: Reply | undefined;
  onScopeDispose(() => (shown = NaN));

  const position = computed((): Position => ({ matchId, step: view.value?.step ?? '' }));

  async function show(next: TableView): Promise<void> {
    const before = stored.value;
    const mine = ++shown;
    if (Number.isNaN(mine)) return;
    stored.value = next;
    cardOnItsWay.value = undefined;
    finishedTrick.value = trickToGather(before, next);
    refusal.value = suggested.value = undefined;
    isGathering.value = isSettled.value = isStalled.value = false;

    // A bot thinks while the last move is being looked at.
    const isBotDue = next.due.kind === 'move' && next.sitters[next.due.seat]?.bot;
    const reply = (botReply = isBotDue ? attempt('play.botMove', position.value) : undefined);

    await pause(beatsToTakeIn(before, next));
    if (mine !== shown) return;
    if (finishedTrick.value) {
      isGathering.value = true;
      await pause(BEATS.gathering);
      if (mine !== shown) return;
      finishedTrick.value = null;
    }
    isSettled.value = true;

    const isFirstDealDue = next.draw !== null && next.due.kind === 'deal';
    const outcome = await (isFirstDealDue ? attempt('play.deal', position.value) : reply);
    if (!outcome || mine !== shown) return;
    isStalled.value = !outcome.ok;
    await receive(outcome);
  }

  async function receive(outcome: Outcome<TableView>): Promise<void> {
    if (outcome.ok) void show(outcome.value);
    else if (outcome.refusal && OVERTAKEN.includes(outcome.refusal.code)) await open();
    else refusal.value = outcome.refusal;
  }

  async function open(): Promise<void> {
    await receive(await attempt('play.open', { matchId }));
  }

  /** One thing at a time: the second half of a double click does nothing. */
  async function act(request: () => Reply): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    await receive(await request().finally(() => (isBusy = false)));
  }

  async function move(text: string): Promise<void> {
    if (isBusy) return;
    cardOnItsWay.value = stored.value && offeredPlay(stored.value, text);
    if (cardOnItsWay.value) {
      shown++;
      finishedTrick.value = null;
      isGathering.value = false;
    }
    await act(() => attempt('play.move', { ...position.value, move: text }));
    cardOnItsWay.value = undefined;
  }

  /** A bot's move may be stored already, although it has not been shown. */
  async function takeBack(): Reply {
    shown++;
    const moved = await botReply;
    const step = moved?.ok ? moved.value.step : position.value.step;
    const outcome = await attempt('play.takeBack', { matchId, step });
    isStalled.value = !outcome.ok;
    return outcome;
  }

  void open();
  return {
    view,
    position,
    refusal,
    finishedTrick,
    isGathering,
    isSettled,
    isStalled,
    suggested,
    open,
    move,
    deal: () => act(() => attempt('play.deal', position.value)),
    look: () => act(() => attempt('play.look', position.value)),
    takeBack: () => act(takeBack),
  };
});
