import type { TableView } from '#club/play/view';

/** The move to make where there is one card to play and nothing else to do, a signal apart. */
export function forcedMove({ scene }: TableView): string | undefined {
  const offers = scene?.offers.filter(({ move }) => !('signal' in move && move.signal)) ?? [];
  return offers.length === 1 && offers[0]?.move.kind === 'play' ? offers[0].text : undefined;
}
