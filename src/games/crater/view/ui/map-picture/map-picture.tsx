import './map-picture.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { fitCamera } from '../../../../../engine/graphics/camera.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import type { BattleMap } from '../../../rules/maps/map-schema.ts';
import type { Ground } from '../../../rules/terrain/ground.ts';
import { createLayout, updateLayout } from '../../layout.ts';
import { drawMap } from './draw-map.ts';
import { createStaticSurface } from './static-surface.ts';
import {
  createTerrainBitmaps,
  hasPendingColumns,
  refineTerrainBitmaps,
  type TerrainBitmaps,
  updateTerrainBitmaps,
} from './terrain-bitmaps.ts';

type ForegroundPainter = (drawList: DrawList, ground: Ground) => void;

interface MapRenderer {
  showMap(map: BattleMap): void;
  dispose(): void;
}

/** Renders nothing until `container` is near the viewport, so that a long library opens quickly. */
function createMapRenderer(
  container: HTMLElement,
  initialMap: BattleMap,
  drawForeground?: ForegroundPainter,
): MapRenderer {
  const surface = createStaticSurface(container);
  const layout = createLayout();
  let map = initialMap;
  let bitmaps: TerrainBitmaps | undefined;
  let frameRequestId = 0;

  function drawPicture(drawList: DrawList): void {
    updateLayout(layout, drawList, false);
    fitCamera(drawList, layout.cameraBounds);
    const pixelsPerUnit = layout.scale * drawList.pixelRatio;
    if (
      bitmaps?.pixelsPerUnit === pixelsPerUnit &&
      bitmaps.map.terrain === map.terrain &&
      bitmaps.map.seed === map.seed
    )
      updateTerrainBitmaps(bitmaps, map);
    else bitmaps = createTerrainBitmaps(map, layout.viewableBounds, pixelsPerUnit);
    drawMap(drawList, bitmaps, layout);
    drawForeground?.(drawList, bitmaps.ground);
  }

  function renderPicture(): void {
    cancelAnimationFrame(frameRequestId);
    surface.renderStaticPicture(drawPicture);
    if (!bitmaps || !hasPendingColumns(bitmaps)) return;
    frameRequestId = requestAnimationFrame(() => {
      refineTerrainBitmaps(bitmaps as TerrainBitmaps);
      renderPicture();
    });
  }

  // A resize observer reports the initial size too.
  const resizeObserver = new ResizeObserver(renderPicture);
  const visibilityObserver = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    visibilityObserver.disconnect();
    resizeObserver.observe(container);
  });
  visibilityObserver.observe(container);
  return {
    showMap(nextMap) {
      map = nextMap;
      if (bitmaps) renderPicture();
    },
    dispose() {
      cancelAnimationFrame(frameRequestId);
      visibilityObserver.disconnect();
      resizeObserver.disconnect();
      surface.dispose();
    },
  };
}

/** Shows `map` with the game's own terrain, sky and tanks. */
export function MapPicture({ map, drawForeground }: { map: BattleMap; drawForeground?: ForegroundPainter }): VNode {
  const containerRef = useRef<HTMLSpanElement>(null);
  const rendererRef = useRef<MapRenderer>(null);
  useLayoutEffect(() => {
    rendererRef.current = createMapRenderer(containerRef.current as HTMLElement, map, drawForeground);
    return rendererRef.current.dispose;
  }, []);
  useLayoutEffect(() => rendererRef.current?.showMap(map), [map]);
  return <span class="surface map-picture" ref={containerRef} aria-hidden="true" />;
}
