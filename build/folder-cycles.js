// Fails if folders that stand side by side import each other, directly or through a third, even
// only for types. A folder counts with all that is below it. The folders of `electron` and
// `renderer` stand beside each other and `db`, since they are the layers.
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { parse } from 'vue/compiler-sfc';

const SOURCE = ['electron', 'renderer', 'db'];

const { imports } = JSON.parse(fs.readFileSync('package.json', 'utf8'));

/** @type {Record<string, string>} */
const ALIASES = { ...imports, '@/*': './renderer/*' };

/** @param {string} folder */
function sourceFilesIn(folder) {
  return fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(ts|vue)$/.test(file))
    .map((file) => [folder, ...file.split(path.sep)].join('/'));
}

/**
 * The project's own files that a file imports.
 * @param {string} file
 */
function importsOf(file) {
  const text = fs.readFileSync(file, 'utf8');
  const component = file.endsWith('.vue') && parse(text).descriptor;
  const code = component ? [component.script?.content, component.scriptSetup?.content] : [text];
  return ts.preProcessFile(code.join('\n')).importedFiles.flatMap(({ fileName }) => {
    if (fileName.startsWith('.')) return path.posix.join(path.posix.dirname(file), fileName);
    return Object.entries(ALIASES)
      .filter(([alias]) => fileName.startsWith(alias.slice(0, -1)))
      .map(([alias, to]) => path.posix.join(to.replace('*', fileName.slice(alias.length - 1))));
  });
}

/**
 * The folders that hold a file, from its layer down. A folder's own name stands for its index.
 * @param {string} file
 */
function foldersOf(file) {
  const names = file.split('/');
  const isIndex = !fs.existsSync(`${file}.ts`) && fs.existsSync(`${file}/index.ts`);
  return (isIndex ? names : names.slice(0, -1))
    .map((_, depth) => names.slice(0, depth + 1).join('/'))
    .filter((folder) => folder !== 'electron' && folder !== 'renderer');
}

/** @type {Map<string, Map<string, string[]>>} A folder, each neighbour that it imports, and where. */
const graph = new Map();

for (const file of SOURCE.flatMap(sourceFilesIn)) {
  const own = foldersOf(file);
  for (const imported of importsOf(file)) {
    const theirs = foldersOf(imported);
    const depth = own.findIndex((folder, index) => folder !== theirs[index]);
    const [from, to] = [own[depth], theirs[depth]];
    if (!from || !to) continue;
    const neighbours = graph.get(from) ?? new Map();
    neighbours.set(to, [...(neighbours.get(to) ?? []), `${file} imports ${imported}`]);
    graph.set(from, neighbours);
  }
}

/**
 * The shortest way from a folder back to itself.
 * @param {string} start
 */
function cycleThrough(start) {
  const ways = new Map([[start, [start]]]);
  for (const [folder, way] of ways) {
    for (const next of graph.get(folder)?.keys() ?? []) {
      if (next === start) return way;
      if (!ways.has(next)) ways.set(next, [...way, next]);
    }
  }
  return [];
}

const reported = new Set();
for (const start of graph.keys()) {
  const cycle = reported.has(start) ? [] : cycleThrough(start);
  if (cycle.length === 0) continue;
  console.error(`Folders in a cycle: ${[...cycle, start].join(' → ')}`);
  cycle.forEach((folder, index) => {
    const [first, ...others] = graph.get(folder)?.get(cycle[index + 1] ?? start) ?? [];
    console.error(`  ${first}${others.length > 0 ? `, and ${others.length} more` : ''}`);
    reported.add(folder);
  });
  process.exitCode = 1;
}
