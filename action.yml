name: profsym
description: Symbolicates the profiles that a job leaves, with pinned tools, and says when one can't be trusted
branding:
  icon: activity
  color: orange

inputs:
  path:
    description: >-
      The files, folders and glob patterns to search for profiles, one a line. A line that starts with ! excludes.
      By default, $MOZ_UPLOAD_DIR or $UPLOAD_DIR.
  when:
    description: >-
      `now`, or `post` for a step placed before the tests. It then works when the job ends, also after a failure,
      on the profiles written in between.
    default: now
  upload-as:
    description: Upload the results and the report as an artifact of this name. The only way to keep them with `post`.
  upload-page:
    description: Also upload each page by itself, so that it opens from the job summary with one click.
    default: 'false'
  keep-captures:
    description: Upload raw captures too. Their stack dumps hold the environment, with any secrets in it.
    default: 'false'
  comment:
    description: 'Keep the job summary in one comment on the pull request. Needs `pull-requests: write`.'
    default: 'false'
  github-token:
    description: The token with which to find the base's artifact, and to comment.
    default: ${{ github.token }}
  job-status:
    description: Tells the action whether an earlier step failed. Leave it as it is.
    default: ${{ job.status }}

  # Comparing, as `profsym diff` does.
  compare-with:
    description: >-
      A folder with the base's profiles; `artifact` for the artifact that the base commit's run uploaded under the name in
      upload-as; or `artifact:NAME`. An artifact needs `actions: read`.
  fail-on-regression:
    description: Fail the step if a benchmark is slower.
    default: 'false'
  pair-by:
    description: A regular expression whose groups name each profile's benchmark. By default, its file name does.
  process:
    description: Compare only the processes whose name holds this.
  thread:
    description: Compare only the threads whose name holds this.

  # The flags of `profsym run`.
  symbols:
    description: Folders, archives, packages, their URLs, or symbol servers (Breakpad, debuginfod:URL, symstore:URL), one a line.
  out:
    description: Mirror the inputs into this folder. Without it, each is replaced in place.
  gzip:
    description: Compress plain results and add .gz.
    default: 'false'
  report:
    description: Where the JSON report goes; the HTML one goes next to it. By default, beside the results.
  fail-on:
    description: Fail the step on a finding this severe. One of `never`, `error` and `warning`.
    default: error
  thresholds:
    description: The shares of samples above which a finding is raised, as NAME=SHARE, one a line.
  jobs:
    description: The number of worker threads. By default, as cores and memory allow.
  shard:
    description: I/N, to take only part I of N of the batch, split by size.
  artifact-url:
    description: The public URL at which the results will be served, for links to the Firefox Profiler.
  source-root:
    description: The checkout that was built. By default, the workspace.
  source-repo:
    description: The repository from which the Profiler fetches source. By default, the workflow's.
  source-rev:
    description: The revision that was built. By default, the workflow's.
  embed-sources:
    description: Put the text of sampled files below the source root into each profile.
    default: 'false'
  embed-limit:
    description: The most source text to embed in one profile, in MiB.
  keep-binaries:
    description: Store the sampled binaries beside the results, for `profsym view`.
    default: 'false'
  engine:
    description: Symbolicate with this profiler-edit.js or symbolicator-cli.js.
  pins:
    description: The pins to use. By default, the pins.json of this action.
  samply:
    description: A samply that imports perf captures, in place of the pinned one.
  lookups:
    description: What looks up names. auto (the default), embedded, or native, which also takes the samply above.
  no-build:
    description: Never build a tool from its pinned source.
    default: 'false'
  require-pinned:
    description: Refuse any tool that no digest in the pins covers.
    default: 'false'

outputs:
  results:
    description: The folder that holds the results.
  report:
    description: The JSON report.
  html-report:
    description: The HTML report.
  profiles:
    description: The number of profiles.
  symbolicated:
    description: The number of profiles with the status `symbolicated`.
  partial:
    description: The number of profiles with the status `partial`.
  unsymbolicated:
    description: The number of profiles with the status `unsymbolicated`.
  failed:
    description: The number of profiles with the status `failed`.
  skipped:
    description: The number of files that only looked like profiles.
  errors:
    description: The number of profiles whose worst finding is an error.
  warnings:
    description: The number of profiles whose worst finding is a warning.
  results-url:
    description: Downloads the artifact of upload-as.
  page-url:
    description: Opens the report's page, with upload-page.
  verdict:
    description: The worst of `slower`, `inconclusive`, `faster` and `unchanged`. Empty if nothing was compared.
  regressions:
    description: The number of benchmarks that are slower.
  culprit:
    description: The function that lost most time in one of them.
  base-commit:
    description: The commit whose artifact was the base.
  diff-report:
    description: The JSON comparison.
  diff-html-report:
    description: The HTML comparison.
  diff-page-url:
    description: Opens the comparison's page, with upload-page.
  comment-url:
    description: The comment on the pull request.

runs:
  using: node24
  main: action/main.js
  post: action/post.js
  post-if: always()
