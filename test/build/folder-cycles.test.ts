import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

const SOURCE = {
  // Through a third folder, by a type, an alias and a component that is loaded late.
  'renderer/a/A.vue': `<script setup lang="ts">import type { B } from '@/b/b';</script>`,
  'renderer/b/b.ts': `export * from '../c/deep/c';`,
  'renderer/c/deep/c.ts': `const a = () => import('@/a/A.vue');`,
  // Deep down, where no two files import each other.
  'electron/club/x/left/one.ts': `import '#club/x/right/one';`,
  'electron/club/x/right/two.ts': `import '../left/two';`,
  // Between layers.
  'db/rows.ts': `import type { Rule } from '#engine/rule';`,
  'electron/engine/other.ts': `import '#db/rows';`,
  // No cycle: a folder and its own part, and an import that is only spoken of.
  'electron/api/top.ts': `import './part/part'; // import '#cli/run';`,
  'electron/api/part/part.ts': `import '../top';`,
  'electron/cli/run.ts': `import '#api/top';`,
};

it('fails on each cycle between folders, and names no other folder', () => {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'circolo-cycles-'));
  onTestFinished(() => fs.rmSync(cwd, { recursive: true }));
  fs.copyFileSync('package.json', path.join(cwd, 'package.json'));
  for (const [file, text] of Object.entries(SOURCE)) {
    fs.mkdirSync(path.join(cwd, path.dirname(file)), { recursive: true });
    fs.writeFileSync(path.join(cwd, file), text);
  }

  const script = path.resolve('build/folder-cycles.js');
  const { status, stderr } = spawnSync(process.execPath, [script], { cwd, encoding: 'utf8' });

  const cycles = [...stderr.matchAll(/in a cycle: (.+)/g)].map(([, way]) =>
    way.split(' → ').slice(1).sort().join(' '),
  );
  expect(cycles.sort()).toEqual([
    'db electron/engine',
    'electron/club/x/left electron/club/x/right',
    'renderer/a renderer/b renderer/c',
  ]);
  expect(status).toBe(1);
});
