import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { encodePath } from './format';
import { handOver, openTab } from './hand-over';
import { addFiles, droppedFiles, findFile, type Read, unzipEntry } from './picked-files';

interface Props {
  /** From the page to the profile's file, with forward slashes. */
  path: string;
  /** The profile's name in that file, if it is a zip. */
  entry?: string;
  /** The Profiler's link to a public copy. It serves where the page can't read the file. */
  publicLink?: string;
  label?: string;
  /** They stand beside the button. */
  children?: ComponentChildren;
}

export const relativeLink = (path: string): string => `./${encodePath(path)}`;

async function fetchBeside(path: string): Promise<ArrayBuffer> {
  const response = await fetch(relativeLink(path));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  if (response.headers.get('content-type')?.startsWith('text/html'))
    throw new Error('the server sent a web page');
  return response.arrayBuffer();
}

export function OpenInProfiler(props: Props): VNode {
  const { path, entry, publicLink, label = 'Open in Firefox Profiler', children } = props;
  const [{ message, asks }, say] = useState<{ message?: string; asks?: boolean }>({});
  const isServed = location.protocol.startsWith('http');

  async function open(picked: Read | undefined): Promise<void> {
    const tab = openTab(`Reading ${path}…`);
    if (!tab) return say({ message: `The browser held back the new tab. Press “${label}” again.` });
    say({ message: 'Handing it to the Profiler…' });
    let profile: ArrayBuffer;
    try {
      profile = await (picked ? picked() : fetchBeside(path));
      if (entry !== undefined) profile = unzipEntry(profile, entry);
    } catch (error) {
      if (publicLink && !picked) return (tab.location.replace(publicLink), say({}));
      tab.close();
      return say({ message: `Can’t read ${path}: ${(error as Error).message}.`, asks: true });
    }
    await handOver(tab, profile).then(
      () => say({ message: 'It is open in the Profiler’s tab. Nothing was uploaded.' }),
      (error: Error) => say({ message: error.message }),
    );
  }

  function onClick(event: Event): void {
    const picked = findFile(path);
    if (!picked && !isServed && publicLink) return;
    event.preventDefault();
    if (picked || isServed) void open(picked);
    else say({ message: 'A page on disk can’t read the files beside it.', asks: true });
  }

  async function take(files: Promise<[string, File][]> | [string, File][]): Promise<void> {
    try {
      await addFiles(await files, path);
    } catch (error) {
      return say({ message: `Can’t read that: ${(error as Error).message}.`, asks: true });
    }
    const picked = findFile(path);
    if (picked) return open(picked);
    say({ message: `That has no ${path}, or several.`, asks: true });
  }

  const picker = (text: string, more = {}): VNode => (
    <label class="pick">
      {text}
      <input
        type="file"
        {...more}
        onChange={({ currentTarget: { files } }) =>
          take([...files!].map((file) => [file.webkitRelativePath || file.name, file]))
        }
      />
    </label>
  );

  return (
    <div
      class="opener"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => (event.preventDefault(), take(droppedFiles(event.dataTransfer!)))}
    >
      <p class="actions">
        {publicLink ? (
          <a class="button" href={publicLink} target="_blank" rel="noreferrer" onClick={onClick}>
            {label}
          </a>
        ) : (
          <button class="button" onClick={onClick}>
            {label}
          </button>
        )}
        {publicLink && (
          <button class="link" onClick={() => say({ asks: true })}>
            Use a downloaded copy
          </button>
        )}
        {children}
      </p>
      <div class={asks ? 'drop' : 'hint'} aria-live="polite">
        {message}
        {asks && (
          <>
            {' '}
            Drop <code>{path}</code> here, or once for all profiles, its folder or the artifact’s zip. Nothing
            is uploaded.
            <p class="actions">
              {picker('Pick the file or zip')} {picker('Pick the folder', { webkitdirectory: true })}
            </p>
          </>
        )}
      </div>
    </div>
  );
}
