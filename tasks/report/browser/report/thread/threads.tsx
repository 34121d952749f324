import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Card } from '../../../page-data';
import { number, plural } from '../../shared/format';
import { Badge, Table } from '../../shared/parts';
import { CostCell, useMore } from '../cells';
import type { Profile } from '../data/calls';
import { defaultScope, listScopes, namedScope, type Scope } from '../data/scopes';
import { NO_THREAD, type Place } from '../place';
import { ThreadView } from './view';

interface Props {
  profile: Profile;
  card: Card;
  query: string;
  place: Place;
}

/** The list of threads and processes, and the chosen one. */
export function Threads({ profile, card, query, place }: Props): VNode {
  const { process, pid, thread, tid } = place.address;
  const scopes = useMemo(() => listScopes(profile.threads, card.quality, card.findings), [profile]);
  const asked = thread ?? tid ?? process ?? pid;
  const named = useMemo(
    () => asked && namedScope(scopes, place.address),
    [scopes, process, pid, thread, tid],
  );
  const scope = useMemo(() => named || defaultScope(scopes, profile, query), [scopes, named, query]);
  return (
    <>
      {scopes.length > 1 && <ScopeList scopes={scopes} chosen={scope} place={place} />}
      {asked && !named && (
        <p class="finding note">This profile has no samples of {asked}, which the link names.</p>
      )}
      <ThreadView profile={profile} scope={scope} card={card} query={query} place={place} />
    </>
  );
}

function ScopeList({ scopes, chosen, place }: { scopes: Scope[]; chosen: Scope; place: Place }): VNode {
  const [whole] = scopes;
  const [first, more] = useMore(scopes, 400, 'thread');
  const row = useRef<HTMLTableRowElement>(null);
  useLayoutEffect(() => {
    const { offsetTop, offsetHeight } = row.current!;
    const list = row.current!.closest('.scroll')!;
    const isInView =
      offsetTop - offsetHeight >= list.scrollTop &&
      offsetTop + offsetHeight <= list.scrollTop + list.clientHeight;
    if (!isInView) list.scrollTop = offsetTop - list.clientHeight / 2;
  }, [chosen]);
  const doubted = scopes.filter(
    ({ kind, findings }) => kind === 'thread' && findings.some(({ severity }) => severity === 'warning'),
  );
  return (
    <>
      <h3>
        Threads <span class="hint">{number(whole.threads.length)}, busiest first</span>
        {doubted.length > 0 && <Badge tone="warning">Don’t trust {plural(doubted.length, 'thread')}</Badge>}
      </h3>
      <Table label="Threads" headings={['Thread', '#Without sleep', '#Samples', 'Verdict']} class="threads">
        {(first.includes(chosen) ? first : [...first, chosen]).map((scope) => (
          <tr
            class={`${scope.kind}-scope ${scope.isNested ? 'nested' : ''} ${scope === chosen ? 'chosen' : ''}`}
            ref={scope === chosen ? row : undefined}
          >
            <td>
              <label>
                <input
                  type="radio"
                  name="scope"
                  checked={scope === chosen}
                  onChange={() => place.go({ ...NO_THREAD, ...scope.address })}
                />
                <span>
                  <span class="name">{scope.name}</span> <span class="hint">{scope.note}</span>
                </span>
              </label>
            </td>
            <CostCell value={scope.awake} of={{ total: whole.awake, unit: scope.threads[0].awake.unit }} />
            <td class="num">{number(scope.samples)}</td>
            <td>
              {scope.findings.map(({ severity, code }) => (
                <>
                  <Badge tone={severity}>{code}</Badge>{' '}
                </>
              ))}
              {scope.findings.length === 0 && <Badge tone="ok">Good</Badge>}
            </td>
          </tr>
        ))}
      </Table>
      {more}
    </>
  );
}
