import { readFileSync } from 'node:fs';

/** Records with the verdict of an independent referee. For a refusal only the place is fixed. */
export const CASES = ['tresette', 'tresette-house-rules', 'truco', 'truco-teams'].flatMap((game) =>
  readFileSync(new URL(`cases/${game}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => ({ game, ...JSON.parse(line) })),
);
