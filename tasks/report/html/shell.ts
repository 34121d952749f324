// What every page has in common: one file, with a script from browser/ and the data that it draws.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { writeInParts } from '../../../base';
import { packageFile } from '../../tools/package-files';
import { html, Markup, scriptJson } from './markup';

export interface Page {
  /** An entry of PAGES in scripts/bundle.ts. */
  bundle: string;
  title: string;
  /** What the first screen needs. The script gets it from `pageData`. */
  data: unknown;
  /** The rest, each packed by `pack`. They follow the script, so it starts before they have loaded. */
  blocks: Iterable<[id: string, packed: string]>;
  /** The verdicts, for a browser or a server that forbids scripts. */
  withoutScript: Markup;
}

export function writePage(file: string, page: Page, privacy?: number): Promise<void> {
  return writeInParts(file, partsOf(page), privacy);
}

function* partsOf({ bundle, title, data, blocks, withoutScript }: Page): Generator<string> {
  const [script, style] = ['js', 'css'].map((kind) => readFileSync(packageFile(`${bundle}.${kind}`), 'utf8'));
  // The page can run no script but its own, and fetch nothing but the profiles beside it.
  const digest = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; connect-src 'self'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${digest}'`;
  // prettier-ignore
  yield html`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${policy}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>profsym: ${title}</title>
      <link rel="icon" href="data:,">
      <style>${new Markup(style)}</style>
    </head>
    <body>
      <div id="page"></div>
      <script type="application/json" id="data">${scriptJson(data)}</script>
      <script>${new Markup(script)}</script>`.text;
  for (const [id, packed] of blocks) {
    // Base64 has no `<`, but a merged report may hold anything.
    yield html`<script type="text/plain" id="block-${id}">`.text + `${packed.replaceAll('<', '')}</script>\n`;
  }
  yield html`<noscript>${withoutScript}</noscript></body></html>`.text;
}
