// HTTP client for the leaderboard API. URLs are relative, so they work under any base path.
import { DEVICE_HEADER } from './schemas.ts';

const REQUEST_TIMEOUT_MS = 90_000;
/** Requests that fail with these statuses, or with any 5xx, can succeed when retried. */
const RETRYABLE_STATUSES = [408, 425, 429];

export class ApiError extends Error {
  /** The server rejected the request, and a retry would get the same response. */
  readonly isPermanent: boolean;
  readonly retrySeconds: number;

  constructor(message: string, isPermanent: boolean, retrySeconds = 0) {
    super(message);
    this.isPermanent = isPermanent;
    this.retrySeconds = retrySeconds;
  }
}

async function fetchApi(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`api/${path}`, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }).catch(
    () => null,
  );
  if (response?.ok) return response;
  // A proxy or captive portal may respond instead of the server. Only the API's own error body counts as permanent.
  const errorBody: { error?: unknown } | undefined = await response?.json().catch(() => undefined);
  if (!response || typeof errorBody?.error !== 'string') throw new ApiError('The server could not be reached.', false);
  const isPermanent = response.status < 500 && !RETRYABLE_STATUSES.includes(response.status);
  throw new ApiError(errorBody.error, isPermanent, Number(response.headers.get('retry-after')) || 0);
}

export async function fetchJson<Result>(path: string, deviceKey = ''): Promise<Result> {
  return (await fetchApi(path, { headers: deviceKey ? { [DEVICE_HEADER]: deviceKey } : {} })).json();
}

export async function fetchText(path: string): Promise<string> {
  return (await fetchApi(path)).text();
}

export async function postJson<Result>(path: string, body?: object): Promise<Result> {
  if (!body) return (await fetchApi(path, { method: 'POST' })).json();
  const gzipStream = new Blob([JSON.stringify(body)]).stream().pipeThrough(new CompressionStream('gzip'));
  const headers = { 'Content-Type': 'application/json', 'Content-Encoding': 'gzip' };
  return (await fetchApi(path, { method: 'POST', headers, body: await new Response(gzipStream).blob() })).json();
}
