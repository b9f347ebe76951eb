import type { Session } from './session.ts';

/** Defines `window.phosphor` until `signal` aborts. Its getters return clones, so callers cannot modify the run. */
export function installDebugApi(session: Session, signal: AbortSignal): void {
  const getters: Record<string, () => unknown> = {
    game: () => session.route.metadata.id,
    phase: () => session.phase.peek(),
    tick: () => session.runner.run.log.ticks,
    status: () => session.game.rules.getStatus(session.runner.run.state),
    state: () => session.runner.run.state,
    input: () => session.runner.run.inputs[session.runner.context.multiplayer?.localSeat ?? 0],
    painter: () => session.loop.rendererKind,
  };
  const debugApi = {};
  for (const [name, getValue] of Object.entries(getters)) {
    Object.defineProperty(debugApi, name, { enumerable: true, get: () => structuredClone(getValue()) });
  }
  Object.defineProperty(window, 'phosphor', { value: Object.freeze(debugApi), configurable: true });
  signal.addEventListener('abort', () => Reflect.deleteProperty(window, 'phosphor'));
}
