import { shuffled, type Random } from '#engine/random';
import { declarable, handStrength, plainCall } from '#bots/tresette/core/holdings';
import type { Layout } from '#bots/tresette/core/layout';
import { ALL_SLOTS } from '#bots/tresette/core/masks';
import { Position } from '#bots/tresette/core/position';

/** A fresh deal with every hand filled in. In Chiamata the strongest hand has called. */
export function randomDeal(layout: Layout, random: Random): Position {
  const { seats, handSize } = layout;
  const position = new Position(layout, random.below(seats));
  const pack = shuffled(ALL_SLOTS, random);
  for (let n = 0; n < seats * handSize; n++) position.give(n % seats, pack[n]!);
  if (layout.family === 'two-player') {
    position.stock = pack.slice(seats * handSize);
    position.stockLeft = position.stock.length;
  }
  if (layout.family === 'chiamata') {
    const strengths = Array.from({ length: seats }, (_, seat) =>
      handStrength(position.hands, seat),
    );
    position.caller = strengths.indexOf(Math.max(...strengths));
    position.called = plainCall(position.hands, position.caller);
    position.takeSides(pack.indexOf(position.called) % seats);
  }
  return position;
}

export function showDeclarations({ layout, hands, shown }: Position): void {
  for (let index = 0; index < layout.seats * 4; index++) {
    shown[index] = declarable(hands, index >> 2, index & 3, layout.scoring === 'classic');
  }
}
