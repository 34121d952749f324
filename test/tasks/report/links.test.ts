import { sourceUrl } from '../../../tasks/report/browser/shared/source-names';
import { profilerLink } from '../../../tasks/report/links';
import { profileOf, reportOf } from './reports';

test.each([
  ['git:github.com/acme/app:src/a b.h:0123abc', 7, 'https://github.com/acme/app/blob/0123abc/src/a%20b.h#L7'],
  ['git:github.com/acme/app:a.h:v1', undefined, 'https://github.com/acme/app/blob/v1/a.h'],
  ['hg:hg.example/releases/app:dom/a.cpp:99f', 7, 'https://hg.example/releases/app/file/99f/dom/a.cpp#l7'],
  ['git:x.googlesource.com/app:a.cc:99f', 7, 'https://x.googlesource.com/app/+/99f/a.cc#7'],
  ['git:git.example/app:a.c:99f', 7, undefined],
  ['hg:github.com@hg.example/app:a.c:99f', 7, undefined],
  ['git:github.com/acme/app:a.h:', 7, undefined],
  ['C:\\build\\a.c', 7, undefined],
  ['/build/a.c', 7, undefined],
])('the page of %s, line %s, is %s', (file, line, url) => expect(sourceUrl(file, line)).toBe(url));

describe('the link to the Profiler', () => {
  const linkOf = (artifactUrl, more) => profilerLink(reportOf([], { artifactUrl }), profileOf('p', [], more));

  test.each(['https://ci.example/a', 'https://ci.example/a/'])('survives odd names below %s', (base) => {
    const link = new URL(linkOf(base, { output: 'x y/#1%.zip', entry: 'cold/a&b.json' }));
    expect(link.origin).toBe('https://profiler.firefox.com');
    expect(link.pathname.split('/').map(decodeURIComponent)).toEqual([
      '',
      'from-url',
      'https://ci.example/a/x%20y/%231%25.zip',
      '',
    ]);
    expect(link.searchParams.get('file')).toBe('cold/a&b.json');
  });

  test.each([undefined, 'javascript:alert(1)', 'no url'])('is absent for the address %s', (base) => {
    expect(linkOf(base)).toBeUndefined();
  });
});
