import type { FlameData } from './flame-data';
import type { drawFlameGraph } from './flame-graph';

/** Adds the filter, the keys and the flame graphs to the page. */
export function startPage(draw: typeof drawFlameGraph): void {
  const profiles = [...document.querySelectorAll<HTMLDetailsElement>('.profile')];
  const form = document.querySelector<HTMLFormElement>('#filter');
  const search = document.querySelector<HTMLInputElement>('#filter [type=search]');

  // A graph is drawn when it first comes near the screen, so a page of hundreds opens at once.
  let flames: FlameData | undefined;
  const observer = new IntersectionObserver(
    (entries) => entries.filter((entry) => entry.isIntersecting).forEach(({ target }) => drawOnce(target)),
    { rootMargin: '2000px' },
  );
  const waiting = new Set<Element>(document.querySelectorAll('.flame'));
  waiting.forEach((holder) => observer.observe(holder));

  function drawOnce(holder: Element | null): void {
    if (!holder || !waiting.delete(holder)) return;
    observer.unobserve(holder);
    flames ??= JSON.parse(document.querySelector('#flames')!.textContent) as FlameData;
    draw(holder, flames.graphs[Number(holder.getAttribute('data-graph'))], flames.names);
  }

  let texts: string[] | undefined;
  function filter(): void {
    const fields = new FormData(form!);
    const tag = String(fields.get('tag'));
    const words = String(fields.get('words')).toLowerCase().split(/\s+/);
    texts ??= profiles.map((profile) =>
      [...profile.querySelectorAll('.name, .finding')]
        .map((part) => part.textContent.toLowerCase())
        .join('\n'),
    );
    profiles.forEach((profile, index) => {
      const matches = words.every((word) => texts![index].includes(word));
      profile.hidden = !matches || (tag !== '' && !profile.dataset.tags!.split(' ').includes(tag));
    });
    const shown = profiles.filter((profile) => !profile.hidden).length;
    document.querySelector('#shown')!.textContent =
      shown < profiles.length ? `Showing ${shown} of ${profiles.length} profiles.` : '';
  }

  function step(by: number): void {
    const shown = profiles.filter((profile) => !profile.hidden);
    const at = shown.findIndex((profile) => profile.contains(document.activeElement));
    shown[at < 0 ? 0 : at + by]?.querySelector('summary')?.focus();
  }

  if (form) {
    form.hidden = false;
    form.addEventListener('input', filter);
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      step(1);
    });
  }

  document.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target === search) return;
    const onRow = (event.target as Element).matches('.profile > summary');
    if (event.key === '/' && search) search.focus();
    else if (event.key === 'j' || (onRow && event.key === 'ArrowDown')) step(1);
    else if (event.key === 'k' || (onRow && event.key === 'ArrowUp')) step(-1);
    else return;
    event.preventDefault();
  });

  // A link that ends in #profile-3 opens that profile.
  function followLink(): void {
    const linked = profiles.find((profile) => `#${profile.id}` === location.hash);
    if (!linked) return;
    profiles.forEach((profile) => (profile.open = profile === linked));
    linked.scrollIntoView();
  }
  addEventListener('hashchange', followLink);
  followLink();
}
