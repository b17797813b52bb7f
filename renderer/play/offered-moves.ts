// What the table reads from the moves that it is offered.
import type { TableView } from '#club/play/view';
import type { Move } from '#engine/games/played';
import type { Play } from '#engine/games/tresette/types';
import type { Signal } from '#engine/games/tresette/vocabulary';

export function signalOf(move: Move): Signal | undefined {
  return 'signal' in move ? move.signal : undefined;
}

/** The card that `text` plays, if that is one of the moves on offer. */
export function offeredPlay({ scene, looking }: TableView, text: string): Play | undefined {
  const move = scene?.offers.find((offer) => offer.text === text)?.move;
  if (move?.kind !== 'play' || looking === null) return undefined;
  return { seat: looking, card: move.card, signal: signalOf(move) };
}

/** The table with the card moved from the hand to the trick, and nobody yet to act. */
export function withCardLaid(view: TableView, play: Play | undefined): TableView {
  const { scene } = view;
  if (!scene || !play) return view;
  const hand = scene.hand.filter(({ card }) => card !== play.card);
  return {
    ...view,
    scene: { ...scene, hand, trick: [...scene.trick, play], offers: [], signs: [], toAct: null },
  };
}

/** The move to make where there is one card to play and nothing else to do, a signal apart. */
export function forcedMove({ scene }: TableView): string | undefined {
  const offers = scene?.offers.filter(({ move }) => !signalOf(move)) ?? [];
  return offers.length === 1 && offers[0]?.move.kind === 'play' ? offers[0].text : undefined;
}
