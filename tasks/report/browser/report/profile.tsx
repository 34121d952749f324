import type { VNode } from 'preact';
import type { FindingCode, Shares } from '../../../../symbolicator';
import type { Card, Row } from '../../page-data';
import { linkTo } from '../shared/address';
import { percent } from '../shared/format';
import { OpenInProfiler, relativeLink } from '../shared/open-in-profiler';
import { useLoaded } from '../shared/page-data';
import { FindingNote } from './cells';
import { loadCard, loadProfile } from './data/load';
import { LibrariesToFix, OtherLibraries } from './libraries';
import { addressOf, type Place } from './place';
import { Summary } from './summary';
import { Threads } from './thread/threads';

interface Props {
  index: number;
  row: Row;
  query: string;
  place: Place;
}

const failure = ({ message }: Error): VNode => (
  <p class="finding error">This part can’t be shown: {message}. Download the page again.</p>
);

export function ProfileBody({ index, row, query, place }: Props): VNode {
  const loaded = useLoaded(async () => {
    const card = await loadCard(index);
    return {
      card,
      profile: card.shown === 'calls' && (await loadProfile(index).catch((error: Error) => error)),
    };
  }, index);
  if (!loaded) return <div class="body hint loading">Unpacking…</div>;
  if (loaded instanceof Error) return <div class="body">{failure(loaded)}</div>;
  const { card, profile } = loaded;
  const words = [
    card.output.replace(/^-/, './-'),
    ...(row.entry === undefined ? [] : ['--entry', row.entry]),
  ];
  // The Profiler may well read a format that is too new for us.
  const isReadable = !row.codes.includes('unreadable');
  const download = (
    <a href={card.url ?? relativeLink(card.path)} rel="noreferrer" download>
      Download
    </a>
  );
  return (
    <div class="body">
      {card.findings.map((finding) => (
        <FindingNote finding={finding} usable={card.usable[finding.code]} />
      ))}
      {isReadable ? (
        <OpenInProfiler path={card.path} entry={row.entry} publicLink={card.publicLink}>
          {download}
          <span class="hint">
            With source and assembly:{' '}
            <code class="command">profsym view {words.map(shellWord).join(' ')}</code>
          </span>
        </OpenInProfiler>
      ) : (
        <p class="actions">{download}</p>
      )}
      <LibrariesToFix libraries={card.toFix} />
      {profile instanceof Error
        ? failure(profile)
        : profile &&
          profile.threads.length > 0 && <Threads profile={profile} card={card} query={query} place={place} />}
      {card.highlights && <Summary card={card} highlights={card.highlights} file={shellWord(words[0])} />}
      <Tiles {...card} />
      <OtherLibraries libraries={card.otherLibraries} />
      <p class="about hint">
        {card.facts.join(' · ')} · <a href={linkTo(addressOf(row))}>Link to this profile</a>
      </p>
    </div>
  );
}

/** The command is there to be pasted, so a file's name must not be able to add to it. */
function shellWord(word: string): string {
  return /^[\w./+,=@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** A tile that is not `always` there is left out at 0%. */
const TILES: Record<keyof Shares, { label: string; raises?: FindingCode; always?: true }> = {
  noSymbol: { label: 'no symbol at any depth', raises: 'symbols-missing', always: true },
  unresolvedLeaf: { label: 'unnamed leaf', raises: 'symbols-missing', always: true },
  unresolvedProgram: { label: 'unnamed program code', raises: 'symbols-missing' },
  unresolvedSystem: { label: 'unnamed system code', raises: 'symbols-missing' },
  brokenStack: { label: 'broken stack', raises: 'unwind-failed', always: true },
  jsFramesMissing: { label: 'async resumed without JS', raises: 'js-frames-missing' },
  asleep: { label: 'asleep' },
};

/** The measured shares. Those behind a finding have its colour, and a limit that the job changed is shown. */
function Tiles({ quality, findings, defaultLimits }: Card): VNode | null {
  if (!quality?.samples) return null;
  const limits: Partial<Shares> = quality.thresholds;
  const tiles = (Object.keys(TILES) as (keyof Shares)[]).map((name) => {
    const { label, raises, always } = TILES[name];
    const [share, limit = 1] = [quality.shares[name], limits[name]];
    const isOwnLimit = limits[name] !== defaultLimits[name];
    return (
      (always || share > 0 || isOwnLimit) && (
        <li class={share > limit ? findings.find(({ code }) => code === raises)?.severity : undefined}>
          <b>{percent(share)}</b> {label}
          {isOwnLimit && ` (this job’s limit: ${percent(limit)})`}
        </li>
      )
    );
  });
  return (
    <>
      <h3>
        Samples <span class="hint">of all threads</span>
      </h3>
      <ul class="tiles">{tiles}</ul>
    </>
  );
}
