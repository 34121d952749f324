import { profilerLink, resultUrl } from '../links';
import type { ProfileReport, Report } from '../report';
import { levelOf, percent, profileName, resolvedShare, verdict } from '../summary';
import { findingNote, shareTiles } from './findings';
import { tagsOf } from './filter';
import { flameSection } from './flame';
import { hottestSection } from './hottest';
import { librariesSection } from './libraries';
import { html, type Markup } from './markup';
import { badge, plural } from './parts';
import { threadsSection } from './threads';

/** One profile: a row that opens. `index` is its place on the page, and that of its flame graph. */
export function profileCard(report: Report, profile: ProfileReport, index: number): Markup {
  const level = levelOf(profile);
  const { highlights } = profile;
  const hasBrokenStacks = profile.findings.some(({ code }) => code === 'unwind-failed');
  const origin = profile.mergedFrom && ` (${profile.mergedFrom})`;
  // The page must stay light, however many profiles share it.
  const mostThreads = Math.min(200, Math.max(8, Math.floor(3000 / report.profiles.length)));
  return html`<details
    class="card profile"
    id="profile-${index + 1}"
    data-tags="${tagsOf(profile).join(' ')}"
    ${index === 0 && 'open'}
  >
    <summary>
      ${badge(level)}
      <span class="title"
        ><b class="name">${profileName(profile)}${origin}</b> <span>${verdict(profile)}</span></span
      >
      ${figures(profile)}
    </summary>
    <div class="body">
      ${profile.findings.map(findingNote)} ${actions(report, profile)} ${shareTiles(profile)}
      ${librariesSection(profile)} ${highlights && hottestSection(highlights, hasBrokenStacks)}
      ${highlights && flameSection(highlights, index, hasBrokenStacks)}
      ${threadsSection(profile, mostThreads)} ${about(report, profile, index)}
    </div>
  </details>`;
}

function figures(profile: ProfileReport): Markup | false {
  const resolved = resolvedShare(profile);
  if (resolved === undefined || !profile.quality) return false;
  return html`<span class="figures">
    <span>${plural(profile.quality.samples, 'sample')}</span> <span>${percent(resolved)} named</span>
  </span>`;
}

function actions(report: Report, profile: ProfileReport): Markup {
  const url = resultUrl(report, profile);
  // The Profiler may well read a format that is too new for us.
  const readable = profile.findings.every(({ code }) => code !== 'unreadable');
  // A name that begins with a dash would be taken for a flag.
  const file = profile.output.replace(/^-/, './-');
  const words = [file, ...(profile.entry === undefined ? [] : ['--entry', profile.entry])];
  return html`<p class="actions">
    ${
      url &&
      readable &&
      html`<a class="button" href="${profilerLink(report, profile)}" target="_blank" rel="noreferrer"
        >Open in the Firefox Profiler</a
      >`
    }
    ${url && html`<a href="${url}" rel="noreferrer">Download</a>`}
    ${
      readable &&
      html`<span class="hint"
        >With source and assembly:
        <code class="command">profsym view ${words.map(shellWord).join(' ')}</code></span
      >`
    }
  </p>`;
}

/** The command is there to be pasted, so a file's name must not be able to add to it. */
function shellWord(word: string): string {
  return /^[\w./+,=@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

function about(
  { toolchain }: Report,
  { status, format, engine, capture }: ProfileReport,
  index: number,
): Markup {
  const facts = [
    `Status: ${status}`,
    format && `Read as ${format.family} format ${format.version}`,
    ...Object.entries(toolchain).map(([name, { version }]) => `${name} ${version}`),
    engine && `Written by ${engine}`,
    ...Object.entries(capture ?? {}).map(([name, value]) => `${name}: ${value}`),
  ];
  // The bundler can't escape a tagged template's text, and a bundle that is all ASCII loads faster.
  return html`<p class="about hint">
    ${facts.filter(Boolean).join(' · ')} &middot; <a href="#profile-${index + 1}">Link to this profile</a>
  </p>`;
}
