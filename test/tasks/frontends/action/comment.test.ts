import { Api } from '../../../../tasks/frontends/action/api';
import { MAX_COMMENT_BYTES, updateComment } from '../../../../tasks/frontends/action/comment';
import { TOKEN } from './github';
import { BOT, startApi } from './github-api';

function comment({ env }, text, { key = 'bench', run = '900' } = {}) {
  return updateComment(text, key, new Api(env, TOKEN), {
    env: { ...env, GITHUB_RUN_ID: run },
    log: { info() {} },
  });
}
const textsOf = ({ comments }) => comments.map(({ body }) => body.split('\n').at(-1));

test.each([BOT, 'our-app[bot]', 'a-user'])(
  '%s keeps one comment for each step, wherever it is',
  async (login) => {
    const github = Object.assign(await startApi(), { login });
    for (let n = 0; n < 150; n++) github.addComment('reviewer', 'a remark');
    await comment(github, 'first');
    await comment(github, 'of another job', { key: 'other' });
    expect((await comment(github, 'second', { run: '901' })).url).toMatch(/issuecomment-151$/);
    expect(textsOf(github).slice(150)).toEqual(['second', 'of another job']);
  },
);

test("another's copy of the comment, and another action's quote of it, are left alone", async () => {
  const github = await startApi();
  await comment(github, 'first');
  const { body } = github.comments.pop();
  github.addComment('reviewer', body);
  github.addComment('another-app[bot]', body);
  github.addComment(BOT, `> ${body}`);
  await comment(github, 'second');
  expect(textsOf(github)).toEqual(['first', 'first', 'first', 'second']);
});

test('an earlier run that ends late leaves the newer verdict', async () => {
  const github = await startApi();
  await comment(github, 'new', { run: '902' });
  await comment(github, 'old', { run: '901' });
  expect(textsOf(github)).toEqual(['new']);
});

test('the longest text is accepted', async () => {
  const github = await startApi();
  expect((await comment(github, 'a'.repeat(MAX_COMMENT_BYTES), { run: '9'.repeat(15) })).url).toBeDefined();
});

test('a read-only token is a note, and a push has no comment', async () => {
  const github = Object.assign(await startApi(), { forbidden: /^(POST|PATCH) issues/ });
  expect(await comment(github, 'text')).toEqual({ note: expect.stringContaining('pull-requests: write') });
  expect(await comment(await startApi({}), 'text')).toEqual({});
});
