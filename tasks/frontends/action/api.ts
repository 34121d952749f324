// The few calls to GitHub's REST API that a comparison needs. @actions/core brings this client anyway.
import { HttpClient } from '@actions/http-client';
import type * as z from 'zod/mini';
import { errorText } from '../../../base';

const TIMEOUT_MS = 30_000;

/** Its message is a clause. `status` is absent if no answer came. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }

  /** GitHub also answers 403 at a rate limit, and 404 for what a token may not see. */
  get isForbidden(): boolean {
    return [401, 403, 404].includes(this.status ?? 0) && !/rate limit/i.test(this.message);
  }
}

export class Api {
  // No redirect is followed, so the token goes to no other host.
  private readonly client = new HttpClient('profsym', [], {
    allowRedirects: false,
    allowRetries: true,
    maxRetries: 3,
    socketTimeout: TIMEOUT_MS,
  });

  constructor(
    private readonly env: NodeJS.ProcessEnv,
    private readonly token: string,
  ) {}

  /** `route` is below the workflow's repository, or a whole URL. */
  async call<Answer>(
    method: string,
    route: string,
    schema: z.ZodMiniType<Answer>,
    body?: object,
  ): Promise<Answer> {
    const { data } = schema.safeParse((await this.send(method, route, body)).json);
    if (data === undefined) throw new ApiError("GitHub's answer could not be read");
    return data;
  }

  /** The signed URL to which a download is redirected. It holds for a minute. */
  async locate(route: string): Promise<string> {
    const { location } = await this.send('GET', route);
    if (!location) throw new ApiError('GitHub named no place to download from');
    return location;
  }

  private async send(
    method: string,
    route: string,
    body?: object,
  ): Promise<{ json: unknown; location?: string }> {
    const { GITHUB_API_URL: root, GITHUB_REPOSITORY: repository } = this.env;
    if (!root || !repository) throw new ApiError('GITHUB_API_URL or GITHUB_REPOSITORY is not set');
    const url = new URL(route, `${root}/repos/${repository}/`);
    const headers = {
      accept: 'application/vnd.github+json',
      ...(this.token && { authorization: `Bearer ${this.token}` }),
      ...(body && { 'content-type': 'application/json' }),
    };
    const { message, content } = await this.client
      .request(method, url.href, body ? JSON.stringify(body) : null, headers)
      .then(async ({ message }) => ({ message, content: Buffer.concat(await message.toArray()).toString() }))
      .catch((error: unknown) => {
        throw new ApiError(`GitHub could not be reached (${errorText(error)})`);
      });
    const { statusCode = 0, statusMessage } = message;
    const { location } = message.headers;
    const json = parse(content);
    if (statusCode < 400) return { json, location: location && new URL(location, url).href };
    throw new ApiError(`GitHub answered ${statusCode} (${json?.message ?? statusMessage})`, statusCode);
  }
}

function parse(content: string): { message?: string } | undefined {
  try {
    return JSON.parse(content);
  } catch {
    return undefined;
  }
}
