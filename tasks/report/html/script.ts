type BrowserCode = Record<'startPage' | 'drawFlameGraph', () => void>;

export function pageScript(): string {
  // An import would bring the browser's types into every Node file. That folder has its own tsconfig.json.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const { startPage, drawFlameGraph } = require('../browser') as BrowserCode;
  // Where a compiler keeps functions' names, as tsx does, their text calls its helper.
  return `const __name = (value) => value; (${startPage.toString()})(${drawFlameGraph.toString()});`;
}
