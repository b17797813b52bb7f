import { computed, ref, shallowRef, watch } from 'vue';
import type { Opinion } from '#club/play/partners';
import type { Position } from '#club/play/table';
import type { TableView } from '#club/play/view';
import type { Seat } from '#engine/game/seats';
import type { Play } from '#engine/games/tresette/types';
import type { RefusalData } from '#engine/refusal';
import { defineScreenStore, routeId } from '@/app/screen-store';
import { attempt, type Outcome } from '@/app/send';
import { useAppStore } from '@/app/store';
import { forcedMove, offeredPlay, withCardLaid } from './offered-moves';
import { BEATS, beatsToTakeIn, pause, trickToGather } from './pace';
import { usePacer } from './pacer';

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
  const pacer = usePacer();
  /** The last move has had its time. */
  const isSettled = ref(false);
  /** A bot or the dealer was refused, and waits to be asked again. */
  const isStalled = ref(false);
  /** The move that a hint recommends, as an offer's text. */
  const suggested = ref<string>();
  /** What bot partners would answer to the call that waits for the person. */
  const opinions = shallowRef<readonly Opinion[]>([]);

  let isBusy = false;
  /** A card that was taken back waits for the person, even if it is forced. */
  let takenBackTo: string | undefined;
  let botReply: Reply | undefined;

  const position = computed((): Position => ({ matchId, step: view.value?.step ?? '' }));

  async function show(next: TableView): Promise<void> {
    const before = stored.value;
    const isCurrent = pacer.moveOn();
    // A reply may come after the screen is left.
    if (!isCurrent()) return;
    stored.value = next;
    cardOnItsWay.value = undefined;
    refusal.value = suggested.value = undefined;
    isSettled.value = isStalled.value = false;
    opinions.value = [];
    void askPartners(next);

    // A bot thinks while the last move is being looked at, unless a sign may still reach it.
    const isBotDue = next.due.kind === 'move' && next.sitters[next.due.seat]?.bot;
    const askBot = (): Reply | undefined =>
      isBotDue ? attempt('play.botMove', position.value) : undefined;
    botReply = next.scene?.signs.length ? undefined : askBot();

    await pacer.linger(beatsToTakeIn(before, next), trickToGather(before, next));
    if (!isCurrent()) return;
    isSettled.value = true;

    const isFirstDealDue = next.draw !== null && next.due.kind === 'deal';
    const outcome = await (isFirstDealDue
      ? attempt('play.deal', position.value)
      : (botReply ??= askBot()));
    if (!outcome || !isCurrent()) return;
    isStalled.value = !outcome.ok;
    await receive(outcome);
  }

  async function askPartners({ scene, sitters, step }: TableView): Promise<void> {
    const isCurrent = pacer.mark();
    const isAnswering = scene?.task === 'answer' && scene.offers.length > 0;
    if (!isAnswering || sitters.length <= 2 || !sitters.some(({ bot }) => bot)) return;
    const asked = await attempt('play.opinions', { matchId, step });
    if (asked.ok && isCurrent()) opinions.value = asked.value;
  }

  /** It uses no turn, so whatever is under way at the table carries on. */
  async function sign(text: string): Promise<void> {
    const { game = 0, deal = 0 } = stored.value ?? {};
    const outcome = await attempt('play.sign', { matchId, game, deal, move: text });
    refusal.value = outcome.ok ? undefined : outcome.refusal;
    const now = stored.value;
    if (outcome.ok && outcome.value.step === now?.step && outcome.value.looking === now.looking) {
      stored.value = outcome.value;
    }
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

  async function move(text: string, by?: Seat): Promise<void> {
    if (isBusy) return;
    cardOnItsWay.value = stored.value && offeredPlay(stored.value, text);
    if (cardOnItsWay.value) {
      pacer.moveOn();
      pacer.clearTrick();
    }
    await act(() => attempt('play.move', { ...position.value, move: text, by }));
    cardOnItsWay.value = undefined;
  }

  /** A bot's move may be stored already, although it has not been shown. */
  async function takeBack(): Reply {
    pacer.moveOn();
    const moved = await botReply;
    const step = moved?.ok ? moved.value.step : position.value.step;
    const outcome = await attempt('play.takeBack', { matchId, step });
    isStalled.value = !outcome.ok;
    if (outcome.ok) takenBackTo = outcome.value.step;
    return outcome;
  }

  const app = useAppStore();
  const forced = computed(() =>
    app.choices?.playsForcedCards && isSettled.value && stored.value
      ? forcedMove(stored.value)
      : undefined,
  );
  watch(forced, async (text) => {
    const isCurrent = pacer.mark();
    await pause(BEATS.forced);
    const isStillDue = isCurrent() && text === forced.value;
    if (text && isStillDue && position.value.step !== takenBackTo) await move(text);
  });

  void open();
  return {
    view,
    position,
    refusal,
    finishedTrick: pacer.finishedTrick,
    isGathering: pacer.isGathering,
    isSettled,
    isStalled,
    suggested,
    opinions,
    open,
    move,
    sign,
    deal: () => act(() => attempt('play.deal', position.value)),
    look: (seat: Seat) => act(() => attempt('play.look', { ...position.value, seat })),
    takeBack: () => act(takeBack),
  };
});
