// Middleware that attaches schemas to routes, from which /api/openapi.json is generated.
import type { MiddlewareHandler, ValidationTargets } from 'hono';
import { type DescribeRouteOptions, describeRoute, resolver, validator } from 'hono-openapi';
import type { GenericSchema } from 'valibot';
import { ERROR_RESPONSE_SCHEMA } from '../../net/leaderboard/schemas.ts';
import { HttpError } from './http-error.ts';

export function describeJsonContent(schema: GenericSchema): {
  'application/json': { schema: ReturnType<typeof resolver> };
} {
  return { 'application/json': { schema: resolver(schema, { errorMode: 'ignore' }) } };
}

/** Documents a route. `errorDescriptions` maps each error status to its meaning for that route. */
export function describeEndpoint(
  summary: string,
  responseSchema: GenericSchema | null,
  errorDescriptions: Record<number, string> = {},
  overrides: DescribeRouteOptions = {},
): MiddlewareHandler {
  const errorResponses = Object.entries(errorDescriptions).map(([status, description]) => [
    status,
    { description, content: describeJsonContent(ERROR_RESPONSE_SCHEMA) },
  ]);
  const responses = {
    200: { description: summary, ...(responseSchema && { content: describeJsonContent(responseSchema) }) },
    ...Object.fromEntries(errorResponses),
    ...overrides.responses,
  };
  return describeRoute({ summary, ...overrides, responses });
}

/** Validates the `target` part of a request against `schema`, and responds 400 with the first issue. */
export function validateRequest<Target extends keyof ValidationTargets, Schema extends GenericSchema>(
  target: Target,
  schema: Schema,
) {
  return validator(
    target,
    schema,
    (result) => {
      if (result.success) return;
      const [{ message, path }] = result.error;
      const [pathSegment] = path ?? [];
      throw new HttpError(
        400,
        `Bad ${String(typeof pathSegment === 'object' ? pathSegment.key : target)}: ${message.slice(0, 200)}.`,
      );
    },
    { options: { errorMode: 'ignore' } },
  );
}
