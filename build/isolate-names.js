import { createCompoundExpression, NodeTypes } from '@vue/compiler-core';

/**
 * Passes each `{{ … }}` of every template through `$isolate` (see `renderer/main.ts`). Names arrive
 * joined and inside sentences, so no component could do this for each of them.
 * @type {import('@vue/compiler-core').NodeTransform}
 */
export const isolateNames = (node) => {
  if (node.type !== NodeTypes.INTERPOLATION) return;
  node.content = createCompoundExpression(['_ctx.$isolate(', node.content, ')']);
};
