import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { ValidationError } from '../../core/errors.ts';

/** An error with an HTTP `status`. `retrySeconds` is set if the same request can succeed later. */
export class HttpError extends ValidationError {
  readonly status: ContentfulStatusCode;
  readonly retrySeconds?: number;

  constructor(status: ContentfulStatusCode, message: string, retrySeconds?: number) {
    super(message);
    this.status = status;
    this.retrySeconds = retrySeconds;
  }
}
