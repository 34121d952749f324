import { sourceUrl } from '../../../tasks/report/links';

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
