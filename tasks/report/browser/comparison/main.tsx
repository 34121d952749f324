import type { VNode } from 'preact';
import { type ComparisonPage, comparisonHeadline, describeRuns } from '../../comparison';
import { linkTo, useAddress } from '../shared/address';
import '../shared/base.css';
import { plural } from '../shared/format';
import { pageData, showPage } from '../shared/page-data';
import { Table } from '../shared/parts';
import { Benchmark } from './benchmark';
import './comparison.css';
import { VerdictBadge } from './verdict-badge';

const TITLES = {
  slower: 'Slower',
  faster: 'Faster',
  unchanged: 'No change',
  inconclusive: 'Inconclusive',
};

function App({ page }: { page: ComparisonPage }): VNode {
  const { comparisons, unpaired } = page;
  const { address, go } = useAddress<'benchmark' | 'function'>();
  const index = Math.max(
    0,
    comparisons.findIndex(({ name }) => name === address.benchmark),
  );
  const chosen = comparisons.at(index);
  return (
    <>
      <header>
        <h1>{chosen ? TITLES[comparisons[0].verdict] : 'Nothing to compare'}</h1>
        {comparisons.length !== 1 && <p>{comparisonHeadline(page)}</p>}
      </header>
      <main>
        {comparisons.length > 1 && (
          <section class="card">
            <Table label="Benchmarks" headings={['Benchmark', 'Verdict', 'Why']} class="benchmarks">
              {comparisons.map((each) => (
                <tr class={each === chosen ? 'chosen' : ''}>
                  <td class="name">
                    <a href={linkTo({ benchmark: each.name })} aria-current={each === chosen}>
                      {each.name}
                    </a>
                  </td>
                  <td>
                    <VerdictBadge verdict={each.verdict} />
                  </td>
                  <td class="name why">{each.summary}</td>
                </tr>
              ))}
            </Table>
          </section>
        )}
        {chosen && (
          <section class="card" aria-label={chosen.name}>
            <h2 class="name">
              {chosen.name} <VerdictBadge verdict={chosen.verdict} />{' '}
              <span class="hint">{describeRuns(chosen)}</span>
            </h2>
            <Benchmark
              key={index}
              index={index}
              heading={chosen}
              chosen={address.function}
              onChoose={(name) => go({ benchmark: chosen.name, function: name })}
            />
          </section>
        )}
        {unpaired.length > 0 && (
          <details class="aside" open={!chosen}>
            <summary>{plural(unpaired.length, 'benchmark has', 'benchmarks have')} no partner</summary>
            <p class="hint">
              Profiles are paired by file name. <code>--pair-by</code> gives another rule.
            </p>
            <ul>
              {unpaired.map(({ side, name, runs }) => (
                <li class="name">
                  {name}: {plural(runs.length, 'run')}, only in <code>--{side}</code>
                </li>
              ))}
            </ul>
          </details>
        )}
      </main>
    </>
  );
}

showPage(<App page={pageData<ComparisonPage>()} />);
