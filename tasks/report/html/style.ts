const LIGHT = `
  --page: #f5f6f8; --card: #fff; --line: #dfe2e8; --ink: #1b1f27; --dim: #5a6272; --accent: #1d58d1; --bar: #dce7fc;
  --error: #b42318; --warning: #8a5200; --note: #1d58d1; --ok: #17703c;
  --native: #f8c790; --inline: #fbe3c0; --js: #b9e0b4; --label: #c5d8f7; --unresolved: #d9dce2; --folded: #eff0f3;`;

const DARK = `
  --page: #101319; --card: #191d26; --line: #2e3543; --ink: #e6e9ef; --dim: #9da6b7; --accent: #8db4ff; --bar: #25375a;
  --error: #ff9288; --warning: #f2bc57; --note: #8db4ff; --ok: #6fd394;
  --native: #80481a; --inline: #573a20; --js: #2b5a34; --label: #2c4570; --unresolved: #3e4452; --folded: #242935;`;

const PAGE = `
  * { box-sizing: border-box }
  [hidden] { display: none !important }
  body { max-width: 72rem; margin: 0 auto; padding: 1.75rem 1.25rem 3rem; background: var(--page); color: var(--ink);
    font: 15px/1.45 system-ui, sans-serif }
  h1 { margin: 0; font-size: 1.7rem; line-height: 1.2; letter-spacing: -.01em }
  h2 { margin: 0 0 .3rem; font-size: 1rem }
  h3 { display: flex; flex-wrap: wrap; gap: .2rem .5rem; align-items: baseline; margin: 1.4rem 0 .35rem; font-size: 1rem }
  p { margin: .5rem 0 }
  a { color: var(--accent) }
  code, small, .source { font-family: ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace; font-size: .8rem }
  code, small, .title, .name, .finding, .about { overflow-wrap: anywhere }
  .name { unicode-bidi: isolate }
  small { display: block; color: var(--dim); font-size: .72rem }
  small code { font-size: inherit } .id { white-space: nowrap }
  .hint { color: var(--dim); font-size: .85rem; font-weight: 400 }
  .sentence { display: block } td.sentence { display: table-cell } .sentence::first-letter { text-transform: uppercase }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px }
  .error { --tone: var(--error) } .warning { --tone: var(--warning) } .note { --tone: var(--note) } .ok { --tone: var(--ok) }
  .meter { display: flex; gap: 3px; margin: .9rem 0 1.25rem }
  .meter i { min-width: 8px; height: 8px; border-radius: 4px; background: #3ba76a }
  .meter .error { background: #e5484d } .meter .warning { background: #eda820 } .meter .note { background: #5b8def }
  .badge { padding: .1rem .55rem; border-radius: 1rem; color: var(--tone); font-size: .78rem; font-weight: 600;
    background: color-mix(in srgb, var(--tone) 11%, var(--card)); text-align: center; white-space: nowrap }
  .card { margin: .5rem 0; border: 1px solid var(--line); border-radius: 10px; background: var(--card) }
  section.card { padding: .9rem 1.1rem .6rem } .toolchain { margin-top: 1.5rem }
  summary { cursor: pointer }
  .aside { margin-top: 1.1rem } .aside > summary { width: fit-content; color: var(--dim); font-size: .9rem }
  #filter, #filter div { display: flex; flex-wrap: wrap; gap: .4rem }
  #filter { margin: 1.25rem 0 .75rem }
  #filter label, #filter [type=search] { padding: .3rem .8rem; border: 1px solid var(--line); border-radius: 8px;
    background: var(--card); color: inherit; font: inherit; font-size: .9rem }
  #filter label { cursor: pointer } ::placeholder { color: var(--dim) }
  #filter [type=search] { flex: 1 1 24rem; min-width: 0 }
  #filter .code { color: var(--tone) }
  #filter [type=radio] { position: absolute; opacity: 0 }
  #filter label:has(input:checked) { border-color: var(--ink); background: var(--ink); color: var(--card) }
  #filter label:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 2px }`;

const PROFILE = `
  .profile > summary { display: grid; grid-template-columns: 6.3rem 1fr auto .5rem; gap: .9rem; align-items: center;
    padding: .6rem 1.1rem; border-radius: 10px; list-style: none; scroll-margin: 1rem }
  .profile > summary::-webkit-details-marker { display: none }
  .profile > summary::after { content: ''; grid-area: 1 / -2; width: .45rem; height: .45rem; rotate: -45deg;
    border: solid var(--dim); border-width: 0 2px 2px 0 }
  .profile[open] > summary::after { rotate: 45deg }
  .profile > summary:hover b { color: var(--accent) }
  .title b { display: block; font-weight: 600 }
  .title span, .figures { color: var(--dim); font-size: .87rem }
  .figures { display: grid; text-align: right; font-variant-numeric: tabular-nums }
  .body { padding: .5rem 1.1rem .6rem; border-top: 1px solid var(--line) }
  .finding { padding: .6rem .85rem; border-left: 3px solid var(--tone); border-radius: 0 6px 6px 0;
    background: color-mix(in srgb, var(--tone) 8%, var(--card)) }
  .finding b { font-weight: 600 } .finding span { font-size: .92rem }
  .finding span::before { content: ''; display: block; height: .2rem }
  .finding kbd { font: inherit; white-space: nowrap }
  .finding code { margin-right: .3rem; color: var(--tone); font-weight: 700 }
  .actions { display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: center; margin: .75rem 0 }
  .button { padding: .35rem .85rem; border-radius: 7px; background: var(--accent); color: var(--card); font-weight: 600;
    font-size: .9rem; text-decoration: none }
  .command { color: var(--ink); user-select: all }
  .tiles { display: flex; flex-wrap: wrap; gap: .5rem; margin: 0; padding: 0; list-style: none }
  .tiles li { flex: 1 1 8.5rem; padding: .5rem .85rem; border-radius: 8px; background: var(--page); color: var(--dim);
    font-size: .85rem }
  .tiles :is(.warning, .note) { background: color-mix(in srgb, var(--tone) 10%, var(--card)) }
  .tiles b { display: block; color: var(--tone, var(--ink)); font-size: 1.2rem }
  .about { margin-top: 1.1rem }`;

const TABLES = `
  .scroll { overflow: auto } .threads { max-height: 22rem }
  table { width: 100%; min-width: 36rem; border-collapse: collapse; font-size: .87rem }
  th { position: sticky; top: 0; background: var(--card); color: var(--dim); font-size: .78rem; font-weight: 500;
    white-space: nowrap }
  th, td { padding: .28rem .55rem; text-align: left; vertical-align: baseline }
  td { border-top: 1px solid var(--line) }
  .num { width: 5.5rem; text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
  .bar { background: linear-gradient(to left, var(--bar) var(--share), transparent 0) 0 .25rem / 100% 1.2rem no-repeat }
  .source { color: var(--dim); font-size: .75rem }
  .hottest table { table-layout: fixed } .hottest th:last-child { width: 30% }
  .hottest td { overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
  .name.unresolved { color: var(--dim); font-style: italic }
  .inlined td { padding-block: .1rem; border: 0; color: var(--dim); background-position-y: .1rem }
  .inlined .name { margin-left: calc(var(--depth) * .9rem - .6rem) }
  .inlined .name::before { content: '↳ inlined '; font: italic .75rem system-ui, sans-serif }`;

const FLAME = `
  .flame { min-height: 2rem }
  .flame [role=tree] { max-height: 85vh; overflow: hidden auto; border-radius: 4px }
  .flame [role=none] { position: relative }
  .flame [role=treeitem] { position: absolute; height: 19px; overflow: hidden; border: solid var(--card);
    border-width: 0 1px 1px 0; border-radius: 3px; font-size: 11.5px; line-height: 18px; text-indent: 4px;
    background: var(--shade); white-space: nowrap; text-overflow: ellipsis; cursor: pointer }
  .native { --shade: var(--native) } .inline { --shade: var(--inline) } .js { --shade: var(--js) }
  .label { --shade: var(--label) } .unresolved { --shade: var(--unresolved) } .folded { --shade: var(--folded) }
  .flame :is(.unresolved, .folded) { font-style: italic }
  .legend { margin-left: auto }
  .legend i { margin-left: .25rem; padding: .1rem .45rem; border-radius: 3px; background: var(--shade); font: 11.5px system-ui, sans-serif }
  .flame [role=treeitem]:hover, .flame :focus [aria-selected=true] { outline: 2px solid var(--ink); outline-offset: -2px }
  .flame p { min-height: 2.9em; margin: .4rem 0 0; overflow-wrap: anywhere }`;

const NARROW = `
  body { padding: 1rem .6rem 2rem } h1 { font-size: 1.35rem }
  .profile > summary { grid-template-columns: auto 1fr .5rem; gap: .3rem .6rem; padding-inline: .75rem }
  .profile > summary .badge { justify-self: start }
  .title { grid-area: 2 / 1 / 3 / -1 }
  .figures { display: flex; gap: .75rem; justify-content: end }
  .body, section.card { padding-inline: .75rem }
  .num { width: 4.2rem }
  .hottest table { min-width: 0 } .hottest thead { display: none }
  .hottest tr { display: grid; grid-template-columns: 4.2rem minmax(0, 1fr); border-top: 1px solid var(--line) }
  .hottest .inlined, .hottest td { border: 0 } .hottest td:nth-child(2), .hottest .source:empty { display: none }
  .hottest .source { grid-column: 2; padding-top: 0 }
  .hottest .inlined .source { margin-left: calc(var(--depth) * .9rem - .6rem) }`;

export const STYLE = `
  :root { color-scheme: light dark; ${LIGHT} }
  @media (prefers-color-scheme: dark) { :root { ${DARK} } }
  ${PAGE}${PROFILE}${TABLES}${FLAME}
  @media (max-width: 40rem) { ${NARROW} }`;
