// Types cannot come from a glob, so this lists the English locale's files for the type checker.
import fs from 'node:fs';

const areas = fs
  .readdirSync('renderer/locales/en')
  .filter((file) => file.endsWith('.json'))
  .sort()
  .map((file) => `  ${file.slice(0, -'.json'.length)}: typeof import('./en/${file}');\n`);

fs.writeFileSync(
  'renderer/locales/english.ts',
  `// Written by \`npm run typecheck\`.\nexport interface English {\n${areas.join('')}}\n`,
);
