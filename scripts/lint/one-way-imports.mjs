// An ESLint rule: among the children of any folder, imports run one way. Type imports count.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const graphs = new Map();

function importsOf(file, text = readFileSync(file, 'utf8')) {
  return ts
    .preProcessFile(text, true, true)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName, pos }) => {
      const target = path.resolve(path.dirname(file), fileName);
      const found = [`${target}.ts`, `${target}.tsx`, path.join(target, 'index.ts')].find(existsSync);
      return { pos, ...siblings(file, found ?? target) };
    });
}

/** The two children of one folder that hold these files. */
function siblings(...files) {
  const [a, b] = files.map((file) => file.split(path.sep));
  const depth = a.findIndex((part, index) => part !== b[index]) + 1;
  return { from: a.slice(0, depth).join(path.sep), to: b.slice(0, depth).join(path.sep) };
}

function edgesBelow(root) {
  if (!graphs.has(root)) {
    const names = readdirSync(root, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
    graphs.set(
      root,
      names.flatMap((name) => importsOf(path.join(root, name))),
    );
  }
  return graphs.get(root);
}

function shortestPath(edges, start, end) {
  const paths = new Map([[start, [start]]]);
  for (const [node, way] of paths) {
    for (const { from, to } of edges) if (from === node && !paths.has(to)) paths.set(to, [...way, to]);
  }
  return paths.get(end);
}

export default {
  meta: { schema: [{ type: 'object' }] },
  /** `layers` lists, for a folder, its children in order: each may import only those before it. */
  create: ({ cwd, filename, options: [{ layers }], sourceCode, report }) => ({
    Program() {
      const root = path.join(cwd, path.relative(cwd, filename).split(path.sep)[0]);
      for (const { from, to, pos } of importsOf(filename, sourceCode.text)) {
        const complain = (message) => report({ loc: sourceCode.getLocFromIndex(pos), message });
        const order = layers[path.relative(cwd, path.dirname(from))];
        const [importer, imported] = [from, to].map((each) => path.basename(each));
        const circle = shortestPath(edgesBelow(root), to, from);
        if (order && !order.slice(0, Math.max(0, order.indexOf(importer))).includes(imported)) {
          complain(`${importer} may import only what comes before it in: ${order.join(', ')}.`);
        } else if (circle) {
          complain(
            `Imports run in a circle: ${[from, ...circle].map((each) => path.basename(each)).join(' > ')}.`,
          );
        }
      }
    },
  }),
};
