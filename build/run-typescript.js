// Usage: node build/run-typescript.js SCRIPT [ARGS]
import { withBundle } from './bundle-script.js';
import { run } from './runtime/launch.js';

const [script = '', ...args] = process.argv.slice(2);

process.exitCode = await withBundle(script, (bundle) =>
  run([process.execPath, bundle, ...args], process.env),
);
