import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import type { Card } from '../../../page-data';
import { FlameGraph } from '../../shared/flame-graph';
import { amount, percent } from '../../shared/format';
import { Badge } from '../../shared/parts';
import { FindingNote } from '../cells';
import { CallNode, viaOf } from '../data/call-tree';
import { type Profile, type Samples, samplesOf } from '../data/calls';
import { functionCosts } from '../data/costs';
import { type Func, matchOf } from '../data/functions';
import type { Scope } from '../data/scopes';
import type { Place } from '../place';
import { FunctionPanel } from './function';
import { FunctionTable } from './functions';

const KINDS = {
  native: 'native',
  inline: 'inlined',
  js: 'JavaScript',
  label: 'label',
  unresolved: 'no symbol',
};

interface Props {
  profile: Profile;
  scope: Scope;
  card: Card;
  query: string;
  place: Place;
}

/** One thread, process or profile. The function that the graph is zoomed to is the chosen one. */
export function ThreadView({ profile, scope, card, query, place }: Props): VNode {
  const { zoom: name, via, sleep, view } = place.address;
  const isInverted = view === 'inverted';
  const samples = useMemo(() => samplesOf(profile, scope.threads, sleep ? 'all' : 'awake'), [scope, sleep]);
  const costs = useMemo(() => functionCosts(samples), [samples]);
  const root = useMemo(() => CallNode.root(samples, isInverted, scope.name), [samples, isInverted]);
  const zoom = useMemo(() => (name ? root.find((func) => func.name === name, via) : []), [root, name, via]);
  const zoomed = zoom.at(-1)?.func;
  const matching = useMemo(
    () => (query ? costs.filter(({ func }) => matchOf(func, query)) : []),
    [costs, query],
  );
  const isMarked = useCallback(
    ({ func }: CallNode) =>
      func !== undefined && (zoomed ? func === zoomed : !!query && !!matchOf(func, query)),
    [zoomed, query],
  );

  // The thread goes into the address too, since the one that opens by itself depends on the search.
  const zoomTo = (way: CallNode[]): void =>
    place.go({ ...scope.address, zoom: way.at(-1)?.name, via: way.length > 0 ? viaOf(way) : '' });
  const choose = (wanted: Func): void => zoomTo(root.find((func) => func === wanted));
  const listed = matching.length > 0 ? matching : costs;
  const chosen = costs.find(({ func }) => func === zoomed) ?? listed[0];
  const isBroken = scope.findings.some(({ code }) => code === 'unwind-failed');
  const isCpuTime = scope.threads[0].awake.unit === 'ms' && scope.threads[0].all.unit !== 'ms' && !sleep;
  const onlySleeps = (what: string): VNode => (
    <p class="finding note">
      {what}
      {!sleep && ' Try “Include sleep”.'}
    </p>
  );

  return (
    <section class="thread">
      <h3>
        <span class="name">{scope.name}</span>
        <span class="hint">
          {scope.note && `${scope.note} · `}
          {amount(samples.total, samples.unit)}
          {isCpuTime && ' of CPU time'}
        </span>
        <label class="hint option">
          <input type="checkbox" checked={!!sleep} onChange={() => place.go({ sleep: sleep ? '' : '1' })} />{' '}
          Include sleep
        </label>
      </h3>
      {scope.kind !== 'profile' &&
        scope.findings
          .filter(({ code }) => !card.findings.some((finding) => finding.code === code))
          .map((finding) => <FindingNote finding={finding} usable={card.usable[finding.code]} />)}
      {samples.leftOut > 0 && (
        <p class="finding note">
          The lightest stacks, {percent(samples.leftOut / samples.total)} in all, are left out below. The
          Profiler has them.
        </p>
      )}
      {!chosen && onlySleeps('Nothing ran here.')}
      {chosen && name && !zoomed && onlySleeps(`${name} did not run here.`)}
      {chosen && (
        <>
          <div class="panes">
            <FunctionTable
              costs={listed}
              of={samples}
              chosen={chosen.func}
              onChoose={choose}
              place={place}
              isFiltered={listed !== costs}
              isBroken={isBroken}
            />
            <FunctionPanel cost={chosen} of={samples} onChoose={choose} />
          </div>
          <h3>
            <span role="group" aria-label="Direction" class="switch">
              <button aria-pressed={!isInverted} onClick={() => place.go({ view: '' })}>
                Flame graph
              </button>
              <button aria-pressed={isInverted} onClick={() => place.go({ view: 'inverted' })}>
                Inverted
              </button>
            </span>
            <span class="hint">
              {isInverted ? 'what ran on top, and its callers below' : 'callers on top'}
            </span>
            {isBroken && <Badge tone="warning">Callers can’t be trusted</Badge>}
            <span class="legend" aria-hidden="true">
              {Object.entries(KINDS).map(([kind, label]) => (
                <i class={kind}>{label}</i>
              ))}
            </span>
          </h3>
          <FlameGraph
            root={root}
            zoom={zoom}
            onZoom={zoomTo}
            isMarked={isMarked}
            describe={(node) => describe(node, samples, scope)}
          />
        </>
      )}
    </section>
  );
}

function describe({ name, value, kind, func }: CallNode, { total, unit }: Samples, scope: Scope): string {
  if (!func) return `${name}: ${amount(value, unit)}`;
  const notes = [
    kind === 'inline' && 'inlined',
    kind !== 'unresolved' && func.library && `in ${func.library}`,
  ];
  const note = notes.filter(Boolean).join(', ');
  return `${name}${note && ` (${note})`}: ${amount(value, unit)}, ${percent(value / total)} of the ${scope.kind}`;
}
