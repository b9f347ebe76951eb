import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Run } from '../../../../core/simulation/run.ts';
import type { GameDefinition } from '../../../../engine/game-definition.ts';
import { createGameRunner } from '../../../../engine/game-runner.ts';
import { createDrawList } from '../../../../engine/graphics/draw-list.ts';
import { resizeViewport } from '../../../../engine/graphics/viewport.ts';
import { createCanvasRenderer } from '../../../../engine/render/canvas/canvas-renderer.ts';
import type { ItemId } from '../../rules/items/catalog.ts';
import { createDemoView } from '../demo-view.ts';
import type { CraterDefinition } from '../types.ts';
import { createItemDemo, DEMO_BOUNDS, type ItemDemo } from './item-demos.ts';

const MAX_PIXEL_RATIO = 2;

interface ItemPreviewProps {
  game: CraterDefinition;
  id: ItemId;
  shopperIndex: number;
}

/** Runs the demo of item `id` on its own canvas. */
export function ItemPreview({ game, id, shopperIndex }: ItemPreviewProps): VNode {
  const containerRef = useRef<HTMLDivElement>(null);
  const demoRef = useRef<ItemDemo>(null);
  useEffect(() => demoRef.current?.showItem(id), [id]);
  useEffect(() => {
    const container = containerRef.current as HTMLElement;
    demoRef.current = createItemDemo(id, shopperIndex);
    const { run, getInput } = demoRef.current;
    const previewGame: CraterDefinition = {
      ...game,
      createView: (context, state) => createDemoView(context, state, DEMO_BOUNDS),
    };
    const runner = createGameRunner(previewGame as unknown as GameDefinition, run as Run, { source: getInput });
    const renderer = createCanvasRenderer(container);
    const drawList = createDrawList(game.postProcess);
    let previousTimeMs: number | undefined;
    let frameRequestId = requestAnimationFrame(function renderPreviewFrame(timeMs) {
      const elapsedMs = timeMs - (previousTimeMs ?? timeMs);
      previousTimeMs = timeMs;
      drawList.pixelRatio = Math.min(MAX_PIXEL_RATIO, devicePixelRatio);
      resizeViewport(drawList, container.clientWidth, container.clientHeight);
      runner.updateRunner(elapsedMs, null);
      runner.renderFrame(drawList);
      renderer.renderDrawList(drawList, elapsedMs / 1000);
      frameRequestId = requestAnimationFrame(renderPreviewFrame);
    });
    return () => {
      cancelAnimationFrame(frameRequestId);
      renderer.dispose();
    };
  }, []);
  return <div class="surface" ref={containerRef} aria-hidden="true" />;
}
