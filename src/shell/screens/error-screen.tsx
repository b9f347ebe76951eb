import type { VNode } from 'preact';
import { ValidationError } from '../../core/errors.ts';
import { Button } from '../components/button.tsx';

/** Reports a route that is invalid, or whose code failed to load. Only the latter can be fixed by a reload. */
export function ErrorScreen({ error }: { error: Error }): VNode {
  const isInvalidRoute = error instanceof ValidationError;
  return (
    <main class="overlay error-screen" data-menu>
      <h1>{isInvalidRoute ? 'Nothing here' : 'The game did not load'}</h1>
      <p>{error.message}</p>
      {!isInvalidRoute && <Button onPress={() => location.reload()}>Try again</Button>}
      <a class="button primary" href="#/">
        Back to the arcade
      </a>
    </main>
  );
}
