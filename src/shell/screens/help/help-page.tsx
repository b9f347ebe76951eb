import './help-page.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Help, HelpEntry } from '../../../engine/game-definition.ts';
import { fitCamera } from '../../../engine/graphics/camera.ts';
import { createDrawList } from '../../../engine/graphics/draw-list.ts';
import { resizeViewport } from '../../../engine/graphics/viewport.ts';
import { getBoundActions } from '../../../engine/input/bindings.ts';
import { activeDevice } from '../../../engine/input/button-state.ts';
import { getKeyLabel } from '../../../engine/input/labels.ts';
import { createCanvasRenderer } from '../../../engine/render/canvas/canvas-renderer.ts';
import { Lazy } from '../../components/lazy.tsx';
import type { Session } from '../../session/session.ts';
import { getDisplayedOptions, PromptText } from './prompt-text.tsx';

const THUMBNAIL_SIZE_PX = 56;
const THUMBNAIL_WORLD_BOUNDS = { x: -25, y: -25, width: 50, height: 50 };

interface ControlsProps {
  session: Session;
  controls: Help['controls'];
}

/** While the mouse is the active device, also lists the keyboard alternatives to the mouse controls. */
function KeyboardControls({ session, controls }: ControlsProps): VNode | null {
  const mousePrompts = controls.filter((prompt) => typeof prompt !== 'string' && prompt.mouse);
  if (activeDevice.value !== 'mouse' || mousePrompts.length === 0) return null;
  return (
    <>
      <h3>With the keys</h3>
      <ul>
        {mousePrompts.map((prompt) => (
          <li key={prompt}>
            <PromptText session={session} prompt={prompt} device="keyboard" />
          </li>
        ))}
      </ul>
    </>
  );
}

export function HelpPage({ session }: { session: Session }): VNode {
  const { game } = session;
  const help = game.getHelp(getDisplayedOptions(session));
  return (
    <div class="help">
      <p class="goal">{help.goal}</p>
      <section>
        <h3>Controls</h3>
        <ul>
          {help.controls.map((prompt) => (
            <li key={prompt}>
              <PromptText session={session} prompt={prompt} />
            </li>
          ))}
        </ul>
        <KeyboardControls session={session} controls={help.controls} />
        <SecondPlayerControls session={session} controls={help.controls} />
        <h3>Tips</h3>
        <ul>
          {help.tips.map((tip) => (
            <li key={tip}>{tip}</li>
          ))}
        </ul>
      </section>
      <ul class="help-entries">
        {renderEntries(help.entries)}
        {help.loadEntries && <Lazy loadModule={help.loadEntries}>{renderEntries}</Lazy>}
      </ul>
      <p class="secondary-text">{help.credit}</p>
    </div>
  );
}

function renderEntries(entries: HelpEntry[]): VNode {
  return (
    <>
      {entries.map((helpEntry) => (
        <li key={helpEntry.name}>
          <Thumbnail helpEntry={helpEntry} />
          <p>
            <b>{helpEntry.name}</b> {helpEntry.description}
          </p>
        </li>
      ))}
    </>
  );
}

/** Lists only the actions that appear in `controls`. */
function SecondPlayerControls({ session, controls }: ControlsProps): VNode | null {
  const controlsText = controls.map((prompt) => (typeof prompt === 'string' ? prompt : prompt.keyboard)).join();
  const actions = Object.entries(getBoundActions(session.route.metadata.id, session.game))
    .filter(([actionName, { secondKeys }]) => secondKeys?.length && controlsText.includes(`{${actionName}}`))
    .map(([, action]) => action);
  if (actions.length === 0) return null;
  return (
    <>
      <h3>Second player</h3>
      <ul>
        <li>Press a button on another gamepad, or share the keyboard:</li>
        {actions.map(({ label, secondKeys = [] }) => (
          <li key={label}>
            <kbd>{getKeyLabel(secondKeys[0])}</kbd> {label}
          </li>
        ))}
      </ul>
    </>
  );
}

function Thumbnail({ helpEntry }: { helpEntry: HelpEntry }): VNode {
  const containerRef = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const renderer = createCanvasRenderer(containerRef.current as HTMLElement);
    const drawList = createDrawList();
    drawList.pixelRatio = devicePixelRatio;
    resizeViewport(drawList, THUMBNAIL_SIZE_PX, THUMBNAIL_SIZE_PX);
    fitCamera(drawList, THUMBNAIL_WORLD_BOUNDS);
    helpEntry.drawIcon(drawList);
    renderer.renderDrawList(drawList, 0);
    return renderer.dispose;
  }, [helpEntry]);
  return (
    <div
      class="surface thumbnail"
      ref={containerRef}
      aria-hidden="true"
      style={{ width: `${THUMBNAIL_SIZE_PX}px`, height: `${THUMBNAIL_SIZE_PX}px` }}
    />
  );
}
