import { expect, test } from 'vitest';
import { Dice } from '#bots/dice';
import { WIDTH } from '#bots/network/memory';
import { Network, ROOT, Rows } from '#bots/network/network';
import { LearningNetwork } from '#training/network/learning-network';
import { randomise } from '#training/network/optimiser';
import { layoutOf } from '#bots/tresette/core/layout';
import { SelfPlay } from '#training/tresette/self-play';

const rows = new Rows();
rows.take(4);

function randomNetwork() {
  const network = new LearningNetwork(rows);
  randomise(network, new Dice(1));
  return network;
}

/** Features 1 and 2 in a parent, and 4 in its child. */
function evaluate(network: Network) {
  network.reset();
  network.add(1);
  network.add(2);
  const parent = network.close(ROOT);
  network.add(4);
  return network.close(parent);
}

test('the kernels give the output and the gradients of plain arithmetic', () => {
  const network = randomNetwork();
  const { weights, gradients, outputs, slopes } = network;
  const node = evaluate(network);
  slopes[node] = 2;
  network.backward();

  let output = 0;
  for (let unit = 0; unit < WIDTH; unit++) {
    const sum = Math.max(
      0,
      [1, 2, 4].reduce((all, row) => all + weights[row * WIDTH + unit]!, 0),
    );
    output += sum * weights[unit]!;
    const inner = sum > 0 ? 2 * weights[unit]! : 0;
    for (const [row, expected] of [2 * sum, inner, inner, 0, inner].entries()) {
      expect(gradients[row * WIDTH + unit]).toBeCloseTo(expected, 5);
    }
  }
  expect(outputs[node]).toBeCloseTo(output, 5);
});

test('packed weights give nearly the same output', () => {
  const network = randomNetwork();
  const copy = new Network(rows).unpack(network.pack());
  expect(copy.outputs[evaluate(copy)]).toBeCloseTo(network.outputs[evaluate(network)]!, 2);
});

test('the same seed trains the same weights', () => {
  const layout = layoutOf('partnership', 'classic');
  const trained = (deals: number) => {
    const selfPlay = new SelfPlay(new Dice(1), layout);
    selfPlay.train(layout, deals, 1);
    return selfPlay.network.pack().outputs;
  };
  const once = trained(1);
  expect(trained(1)).toEqual(once);
  expect(trained(0)).not.toEqual(once);
});
